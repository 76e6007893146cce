package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.CategoryType;
import com.worksap.nlp.sudachi.dictionary.CharacterCategory;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Remembers each character's categories, for which Sudachi scans some 80 ranges every time. */
final class CharacterTable extends CharacterCategory {
    /** Threads share this without locks. A record's final field lets each see the whole set. */
    private final @Nullable Categories[] known = new Categories[1 << 16];

    private final Map<EnumSet<CategoryType>, Categories> distinct = new ConcurrentHashMap<>();

    CharacterTable() throws IOException {
        try (var definition = CharacterCategory.class.getResourceAsStream("/char.def")) {
            readCharacterDefinition(definition);
        }
    }

    /** The set is shared, which is safe because Sudachi clones one before it changes it. */
    @Override
    public EnumSet<CategoryType> getCategoryTypes(int codePoint) {
        if (codePoint >= known.length) {
            return super.getCategoryTypes(codePoint);
        }
        Categories categories = known[codePoint];
        if (categories == null) {
            categories = distinct.computeIfAbsent(super.getCategoryTypes(codePoint), Categories::new);
            known[codePoint] = categories;
        }
        return categories.types();
    }

    private record Categories(EnumSet<CategoryType> types) {}
}
