package hindo.core;

/** Keeps a full heap from being taken for a damaged page, which would be skipped for good. */
public final class FullHeap {
    private FullHeap() {}

    /**
     * The JVM may throw one and the same error from a {@code try} and from its resource's {@code close}. The caller
     * then gets an {@link IllegalArgumentException} with that error as its cause.
     */
    public static void rethrowIfCauseOf(Throwable failure) {
        if (failure.getCause() instanceof OutOfMemoryError cause) {
            throw cause;
        }
    }
}
