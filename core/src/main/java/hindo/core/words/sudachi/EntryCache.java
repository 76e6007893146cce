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
    public EntryCache(int bits, IntFunction<T> load) {
        slots = newSlots(1 << bits);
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

    /**
     * Gets the values of a sentence's entries. Each read is likely to wait for memory, and in these short loops the
     * waits overlap.
     *
     * @param unlisted makes the value at an index whose id is {@link Tokenizer#UNLISTED}
     */
    public T[] getAll(int[] ids, IntFunction<T[]> newArray, IntFunction<T> unlisted) {
        @Nullable Slot<T>[] found = newSlots(ids.length);
        for (int i = 0; i < ids.length; i++) {
            found[i] = slots[index(ids[i])];
        }
        T[] values = newArray.apply(ids.length);
        for (int i = 0; i < ids.length; i++) {
            Slot<T> slot = found[i];
            if (slot != null && slot.id() == ids[i]) {
                values[i] = slot.value();
            }
        }
        for (int i = 0; i < ids.length; i++) {
            if (values[i] == null) {
                values[i] = ids[i] == Tokenizer.UNLISTED ? unlisted.apply(i) : get(ids[i]);
            }
        }
        return values;
    }

    public void clear() {
        Arrays.fill(slots, null);
    }

    private int index(int id) {
        return (id * GOLDEN_RATIO) >>> shift;
    }

    @SuppressWarnings("unchecked")
    private static <T> Slot<T>[] newSlots(int count) {
        return (Slot<T>[]) new Slot<?>[count];
    }

    private record Slot<T>(int id, T value) {}
}
