package hindo.core.words.sudachi;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what was made from recently used dictionary entries, by their ids. Threads share it without locks, so a
 * value must be immutable and follow from its id alone. A lost write then costs only time.
 */
public final class EntryCache<T> {
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final @Nullable Slot<T>[] slots;
    private final int shift;
    private final IntFunction<T> load;

    /** Makes a cache of two to the power of {@code bits} values. */
    @SuppressWarnings("unchecked")
    public EntryCache(int bits, IntFunction<T> load) {
        slots = (Slot<T>[]) new Slot<?>[1 << bits];
        shift = Integer.SIZE - bits;
        this.load = load;
    }

    public T get(int id) {
        int index = index(id);
        Slot<T> first = slots[index];
        if (first != null && first.id() == id) {
            return first.value();
        }
        // Each id has two slots, so that two common words do not keep evicting each other.
        Slot<T> second = slots[index ^ 1];
        if (second != null && second.id() == id) {
            return second.value();
        }
        if (first != null) {
            slots[index ^ 1] = first;
        }
        T value = load.apply(id);
        slots[index] = new Slot<>(id, value);
        return value;
    }

    public void clear() {
        Arrays.fill(slots, null);
    }

    private int index(int id) {
        return (id * GOLDEN_RATIO) >>> shift;
    }

    private record Slot<T>(int id, T value) {}
}
