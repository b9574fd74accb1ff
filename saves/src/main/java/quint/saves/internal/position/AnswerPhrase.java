package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Names;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Table;

/** Words that describe a card or a slot, in any order: {@code their abbot in slot 2}. */
final class AnswerPhrase {
  private static final Set<String> FILLER =
      Set.of("the", "in", "on", "at", "of", "from", "to", "slot", "pile", "card", "own");
  private static final Pattern POSSESSIVE = Pattern.compile("['\u2019]s\\b");
  private static final Pattern SPACED_PLAYER = Pattern.compile("\\bplayer-([1-6])\\b");
  private static final Pattern VALUE = Pattern.compile("=\\s*(-?[0-9]{1,9})");
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<![^\\s])([^\\s=]+)\\s*=\\s*(-?[0-9]{1,9}|yes|no)\\b", Pattern.CASE_INSENSITIVE);
  private static final Pattern GAPS = Pattern.compile("[-,.:()]+");

  private final List<String> words;
  private final @Nullable Integer value;

  /** The card's own numbers that are given as in {@code wounds=1}. */
  private final Map<CardNumber, Integer> numbers = new HashMap<>();

  private final PlayerId chooser;
  private final Table table;

  AnswerPhrase(String typed, PlayerId chooser, Table table) {
    String rest =
        table.components().isBasic()
            ? typed
            : NUMBER
                .matcher(typed)
                .replaceAll(
                    found -> {
                      Optional<CardNumber> number =
                          table.components().cardNumber(Names.normal(found.group(1)));
                      String given =
                          Names.normal(found.group(2)).replace("yes", "1").replace("no", "0");
                      number.ifPresent(one -> numbers.put(one, Integer.valueOf(given)));
                      return number.isPresent() ? " " : Matcher.quoteReplacement(found.group());
                    });
    Matcher changed = VALUE.matcher(rest);
    this.value = changed.find() ? Integer.valueOf(changed.group(1)) : null;
    this.words = split(changed.replaceFirst(" "));
    this.chooser = chooser;
    this.table = table;
  }

  /**
   * Whether the words are just a card's id or a pile's name. That settles it even if they could be
   * read as more.
   */
  boolean namesOnlyTheCardOf(Answer answer) {
    return value == null
        && numbers.isEmpty()
        && ((answer instanceof Answer.Pick pick && words.equals(split(pick.card())))
            || (answer instanceof Answer.Supply supply && words.equals(split(supply.card())))
            || (answer instanceof Answer.Slot slot
                && words.equals(split(slot.place().pile().name()))));
  }

  /** Whether the words are just a player, and the answer is that player as a target. */
  boolean namesThePlayerOf(Answer answer) {
    if (!(answer instanceof Answer.Pick pick) || !isPlayer(pick, table)) {
      return false;
    }
    List<String> plain =
        words.stream().filter(word -> !List.of("the", "my").contains(word)).toList();
    return plain.size() == 1
        && (plain.get(0).equals(pick.place().pile().holderId())
            || (pick.place().holder() == chooser ? List.of("me", "myself") : List.of("opponent"))
                .contains(plain.get(0)));
  }

  static boolean isPlayer(Answer.Pick pick, Table table) {
    return table.components().playerCounter().filter(pick.card()::equals).isPresent();
  }

  /** Whether all of the words are true of an answer. */
  boolean fits(Answer answer) {
    if (FILLER.containsAll(words) && value == null) {
      return false;
    } else if (answer instanceof Answer.Pick pick) {
      Card card = table.card(pick.place());
      return (value == null || value == card.value())
          && numbers.entrySet().stream()
              .allMatch(given -> given.getValue() == own(card, given.getKey()))
          && Stream.concat(Stream.of(words), without(pick.card()))
              .anyMatch(rest -> allTrueOf(rest, pick.place(), states(card)));
    } else if (answer instanceof Answer.Supply supply) {
      return without(supply.card())
          .anyMatch(
              rest ->
                  rest.stream().allMatch(word -> FILLER.contains(word) || word.equals("supply")));
    }
    return answer instanceof Answer.Slot slot
        && value == null
        && allTrueOf(words, slot.place(), List.of());
  }

  private static int own(Card card, CardNumber number) {
    return card.numbers().getOrDefault(number.id(), number.printedOn(card.kind()));
  }

  /** The words for the counters, states and keywords that a card has. */
  private List<String> states(Card card) {
    return table.components().cardNumbers().stream()
        .filter(number -> number.role() != CardNumber.Role.CONSTANT && own(card, number) > 0)
        .flatMap(number -> split(number.id()).stream())
        .toList();
  }

  /** What is left of the words without a card's id, or without its name. */
  private Stream<List<String>> without(String id) {
    CardKind kind = table.components().kind(id).orElseThrow();
    return Stream.of(split(kind.id()), split(kind.name()))
        .filter(name -> !name.isEmpty() && Collections.indexOfSubList(words, name) >= 0)
        .map(
            name -> {
              List<String> rest = new ArrayList<>(words);
              int at = Collections.indexOfSubList(words, name);
              rest.subList(at, at + name.size()).clear();
              return rest;
            });
  }

  private boolean allTrueOf(List<String> rest, Place place, List<String> states) {
    Set<String> facts = new HashSet<>(FILLER);
    facts.addAll(states);
    facts.addAll(List.of(place.pile().holderId(), String.valueOf(place.index() + 1)));
    facts.addAll(split(place.pile().name()));
    facts.addAll(
        place.holder() == chooser
            ? List.of("my", "your")
            : place.holder() == null ? List.of() : List.of("their", "opponent"));
    return facts.containsAll(rest);
  }

  private static List<String> split(String typed) {
    String plain = POSSESSIVE.matcher(Names.normal(typed)).replaceAll("");
    return GAPS.splitAsStream(SPACED_PLAYER.matcher(plain).replaceAll("player$1"))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
