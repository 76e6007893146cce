package hindo.study.examples;

import hindo.core.sentence.AnalysedArticle;
import hindo.core.storage.Locations;
import hindo.core.words.Sentence;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.run.folder.WordRow;
import hindo.study.Occurrence;
import hindo.study.examples.Example.Origin;
import hindo.study.examples.Shortlist.Candidate;
import hindo.study.glossary.Evidence;
import hindo.study.glossary.Glossary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses a sentence for each card of a deck from the articles that it is shown. A sentence must pass the filters of
 * {@link WholeSentences}, {@link MisleadingUses} and {@link OffensiveWords}, and the word's reading must be sure.
 * {@link Score} then decides. The filters are slow, so they see only a sentence whose points could win.
 */
public final class ExampleChoice {
    private static final int NO_CARD = Integer.MAX_VALUE;
    private static final Word GRAMMAR = new Word(NO_CARD, 0, false);

    /** Speech that was written down is loosely built, and leans on the question before it. */
    private static final Pattern SPEAKERS_LINE = Pattern.compile("[-―—ー─]{2}|[―—]|[^\\s：:。、]{1,10}[：:].*。");

    /** An article with so many offensive words has others that only hint, and one with so many speakers is a talk. */
    private static final int SEVERAL = 3;

    /** So many sentences with one frame are a site's stock sentence, as ウィキペディアに…に関する記事があります。 is. */
    private static final int STOCK_FROM = 6;

    private static final int FRAME_END = 6;

    private final List<WordRow> cards;
    private final Function<WordForm, Optional<WordRow>> rows;
    private final Predicate<WordForm> known;
    private final Glossary glossary;
    private final Map<WordForm.Identity, Integer> cardByWord = new HashMap<>();
    private final Map<WordForm, Word> words = new HashMap<>();
    private final List<Shortlist> shortlists = new ArrayList<>();
    private int cardsWithoutExample;

    /** The cards are in the order in which they are studied, and {@code rows} finds the row of a text's word. */
    public ExampleChoice(
            List<WordRow> cards,
            Function<WordForm, Optional<WordRow>> rows,
            Predicate<WordForm> known,
            Glossary glossary) {
        this.cards = List.copyOf(cards);
        this.rows = rows;
        this.known = known;
        this.glossary = glossary;
        for (WordRow card : cards) {
            cardByWord.put(card.identity(), shortlists.size());
            shortlists.add(new Shortlist());
        }
        cardsWithoutExample = cards.size();
    }

    public void consider(AnalysedArticle article) {
        List<Sentence> body = article.body();
        List<String> texts = body.stream().map(Sentence::text).toList();
        List<Word[]> wordsOfBody = body.stream().map(this::wordsOf).toList();
        long offences = wordsOfBody.stream()
                .flatMap(Stream::of)
                .filter(Word::isOffensive)
                .count();
        long speakers = texts.stream()
                .filter(text -> SPEAKERS_LINE.matcher(text).lookingAt())
                .count();
        Setting setting = new Setting(
                new Origin(article.url(), article.headline(), Locations.withoutHome(article.source())),
                (offences >= SEVERAL ? Score.FLAW : 0) + (speakers >= SEVERAL ? Score.FLAW : 0),
                MisleadingUses.titlesIn(article.headline() + "\n" + String.join("\n", texts)));
        for (int i = 0; i < body.size(); i++) {
            if (wordsOfBody.get(i).length > 0) {
                consider(body.get(i), wordsOfBody.get(i), i == 0 ? "" : texts.get(i - 1), setting);
            }
        }
    }

    int cards() {
        return cards.size();
    }

    int cardsWithoutExample() {
        return cardsWithoutExample;
    }

    /**
     * What was found for each card. The cards with the fewest sentences choose first. A card takes another's sentence,
     * or a stock sentence, only if it has no other.
     */
    public List<Choice> choices() {
        Choice[] choices = new Choice[cards.size()];
        Map<String, Long> timesByFrame = shortlists.stream()
                .flatMap(Shortlist::sentences)
                .distinct()
                .collect(Collectors.groupingBy(ExampleChoice::frame, Collectors.counting()));
        timesByFrame.values().removeIf(times -> times < STOCK_FROM);
        Set<String> taken = new HashSet<>(timesByFrame.keySet());
        IntStream.range(0, cards.size())
                .boxed()
                .sorted(Comparator.comparingInt(card -> shortlists.get(card).size()))
                .forEachOrdered(card -> choices[card] = choose(shortlists.get(card), taken));
        return List.of(choices);
    }

    /** A word is shown inside a longer headword only as the last resort, unless it is bound anyway. */
    private Choice choose(Shortlist shortlist, Set<String> taken) {
        List<Candidate> ranked = shortlist.ranked(this::oddness).stream()
                .sorted(Comparator.comparing(
                        found -> taken.contains(frame(found.word().sentence()))))
                .toList();
        Optional<Candidate> best = ranked.stream()
                .filter(found -> MisleadingUses.standsFree(found.word(), glossary) && isFit(found))
                .findFirst()
                .or(() -> ranked.stream().filter(this::isFit).findFirst());
        best.ifPresent(found -> taken.add(frame(found.word().sentence())));
        return new Choice(
                best.map(found ->
                        Example.of(found.word(), glossary, found.setting().origin())),
                new Evidence(shortlist.usages(), best.map(Candidate::word)));
    }

    /** A sentence's first and last few characters. Sentences that share them count as one. */
    private static String frame(String sentence) {
        int end = Math.min(FRAME_END, sentence.length());
        return sentence.substring(0, end) + sentence.substring(sentence.length() - end);
    }

    /** How many of a sentence's words are followed as they seldom are, which may be a slip of the pen. */
    private double oddness(Occurrence word) {
        double oddness = 0;
        for (int i = 0; i < word.tokens().size(); i++) {
            int card = word(word.at(i).form()).card();
            oddness += card == NO_CARD ? 0 : shortlists.get(card).rarity(Shortlist.next(word.at(i)));
        }
        return oddness;
    }

    private boolean isFit(Candidate candidate) {
        Occurrence word = candidate.word();
        return !MisleadingUses.isMisleading(word, candidate.setting().titles(), glossary)
                && !new SentenceFurigana(glossary).isInDoubt(word)
                && !OffensiveWords.standBeside(word);
    }

    /** The words of a sentence, or none if it cannot be whole. */
    private Word[] wordsOf(Sentence sentence) {
        Word[] found =
                new Word[WholeSentences.mayBeWhole(sentence) ? sentence.tokens().size() : 0];
        for (int i = 0; i < found.length; i++) {
            found[i] = word(sentence.tokens().get(i).form());
        }
        return found;
    }

    private Word word(WordForm form) {
        return form.wordClass() == WordClass.GRAMMAR ? GRAMMAR : words.computeIfAbsent(form, this::describe);
    }

    private Word describe(WordForm form) {
        Optional<WordRow> row = rows.apply(form);
        return new Word(
                row.map(found -> cardByWord.get(found.identity())).orElse(NO_CARD),
                form.wordClass().isStudyWord() && known.test(form)
                        ? 0
                        : Score.ofNewWord(form, row.map(WordRow::studyRank).orElse(0)),
                OffensiveWords.isOne(form.spelling()));
    }

    private void consider(Sentence sentence, Word[] inSentence, String sentenceBefore, Setting setting) {
        int ofSentence = -1;
        for (int i = 0; i < inSentence.length; i++) {
            int card = inSentence[i].card();
            if (card == NO_CARD) {
                continue;
            }
            Occurrence word = new Occurrence(sentence.text(), sentence.tokens(), i);
            Shortlist shortlist = shortlists.get(card);
            shortlist.note(word);
            int points = setting.points() + Score.ofLength(sentence.text().length());
            for (Word other : inSentence) {
                points += other.card() > card ? other.points() : other.card() < card ? (other.points() + 1) / 2 : 0;
            }
            if (!shortlist.hasRoomFor(points)) {
                continue;
            }
            if (ofSentence < 0) {
                ofSentence = WholeSentences.isWhole(sentence, sentenceBefore)
                        ? Score.ofSentence(sentence)
                        : Integer.MAX_VALUE;
                if (ofSentence > Score.MOST_FLAWS) {
                    return;
                }
            }
            Candidate candidate =
                    new Candidate(points + ofSentence + Score.ofPlace(word, cards.get(card)), word, setting);
            // Only a card's best is checked at once, which makes sure that the card has one that is fit.
            if (shortlist.hasRoomFor(candidate.points()) && (!shortlist.isBest(candidate) || isFit(candidate))) {
                cardsWithoutExample -= shortlist.size() == 0 ? 1 : 0;
                shortlist.offer(candidate);
            }
        }
    }

    /** A word of the text: the number of its card, and its points, of which a later card pays half. */
    private record Word(int card, int points, boolean isOffensive) {}

    /** What an article brings to each of its sentences. */
    record Setting(Origin origin, int points, List<String> titles) {}

    /** A card's example, and what the sentences that were read show of its word's senses. */
    public record Choice(Optional<Example> example, Evidence evidence) {}
}
