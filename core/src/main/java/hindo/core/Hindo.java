package hindo.core;

import java.util.Objects;

/** Facts about this build. */
public final class Hindo {
    /** The version in the jar's manifest. Classes that run from a build folder have no manifest. */
    public static final String VERSION =
            Objects.requireNonNullElse(Hindo.class.getPackage().getImplementationVersion(), "development");

    private Hindo() {}
}
