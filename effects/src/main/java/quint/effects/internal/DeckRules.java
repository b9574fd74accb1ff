package quint.effects.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.engine.CardKind;

/**
 * What makes a deck legal in a pack.
 *
 * @param size the fewest and the most cards
 * @param cards each card of the pack, in its order
 * @param factions in the pack's order
 * @param mostFactions how many of them one deck may mix
 */
public record DeckRules(
    CardKind.Range size, List<Limit> cards, List<String> factions, int mostFactions) {
  /** The most cards that any deck can have. */
  public static final int MOST_CARDS = 1_000;

  /** Copies the lists. */
  public DeckRules {
    cards = List.copyOf(cards);
    factions = List.copyOf(factions);
  }

  /** Empty if the pack has no decks. */
  public static Optional<DeckRules> of(Pack pack) {
    return Optional.ofNullable(PackInternals.PACK_INTERNALS.compiled(pack).decks().rules());
  }

  /**
   * What the rules say of one card.
   *
   * @param most the copies that a deck may have; 0 if the card can't be in one
   * @param factions all that it belongs to. A card with none is neutral
   */
  public record Limit(String id, String name, int most, List<String> factions) {
    /** Copies the factions. */
    public Limit {
      factions = List.copyOf(factions);
    }
  }

  /**
   * One reason why a deck is not legal.
   *
   * @param card the id of the card that shows it best, or empty if it is about the whole deck
   */
  public record Fault(String card, String reason) {}

  /** Every reason why a deck is not legal, or none. */
  public List<Fault> check(Deck deck) {
    Map<String, Limit> known = new LinkedHashMap<>();
    cards.forEach(card -> known.put(card.id(), card));
    List<Fault> faults = new ArrayList<>();
    checkSize(deck).ifPresent(faults::add);
    deck.cards()
        .forEach(
            (id, copies) -> {
              Limit card = known.get(id);
              if (card == null) {
                faults.add(new Fault(id, Names.unknown("card", id, known.keySet())));
              } else if (card.most() == 0) {
                faults.add(new Fault(id, card.name() + " can't be in a deck"));
              } else if (copies < 0 || copies > card.most()) {
                faults.add(
                    new Fault(
                        id,
                        "it has %s of %s, and may have at most %s"
                            .formatted(
                                copies == 1 ? "1 copy" : copies + " copies",
                                card.name(),
                                card.most())));
              }
            });
    checkFactions(deck).ifPresent(faults::add);
    return faults;
  }

  /** The factions of a deck's cards, the one with the most cards first. */
  public List<String> factionsOf(Deck deck) {
    return factions.stream()
        .filter(faction -> !members(deck, faction).isEmpty())
        .sorted(
            Comparator.comparingInt(
                faction ->
                    -members(deck, faction).stream()
                        .mapToInt(card -> deck.copies(card.id()))
                        .sum()))
        .toList();
  }

  /** The most copies that a deck may have of the card with this id. */
  public int most(String card) {
    return cards.stream()
        .filter(each -> each.id().equals(card))
        .mapToInt(Limit::most)
        .findAny()
        .orElse(0);
  }

  /** Whether one more of a card keeps within its limit, and brings in no faction too many. */
  public boolean hasRoomFor(Deck deck, Limit card) {
    Set<String> used = new HashSet<>(factionsOf(deck));
    return deck.copies(card.id()) < card.most()
        && (!used.addAll(card.factions()) || used.size() <= mostFactions);
  }

  /** A deck's cards in the pack's order, such as "3 Slinger, 2 Ram". */
  public String list(Deck deck) {
    return cards.stream()
        .filter(card -> deck.copies(card.id()) > 0)
        .map(card -> deck.copies(card.id()) + " " + card.name())
        .collect(Collectors.joining(", "));
  }

  /** The rules in words, for players. */
  public String text() {
    List<String> sentences = new ArrayList<>();
    if (size.min() > 1 || size.max() < MOST_CARDS) {
      sentences.add("A deck has " + sizeText() + (size.max() == 1 ? " card." : " cards."));
    }
    Map<Integer, List<String>> byLimit = new TreeMap<>();
    cards.stream()
        .filter(card -> card.most() > 0)
        .forEach(
            card ->
                byLimit.computeIfAbsent(card.most(), most -> new ArrayList<>()).add(card.name()));
    byLimit.entrySet().stream()
        .max(Comparator.comparingInt(limit -> limit.getValue().size()))
        .map(Map.Entry::getKey)
        .ifPresent(
            usual -> {
              byLimit.remove(usual);
              List<String> exceptions =
                  byLimit.entrySet().stream()
                      .map(limit -> limit.getKey() + " of " + English.list(limit.getValue(), ""))
                      .toList();
              sentences.add(
                  "It may have "
                      + (usual == MOST_CARDS
                          ? "any number"
                          : usual == 1 ? "1 copy" : "up to " + usual + " copies")
                      + " of a card"
                      + (exceptions.isEmpty() ? "" : ", but " + String.join("; ", exceptions))
                      + ".");
            });
    if (mostFactions < factions.size()) {
      sentences.add(
          "Its cards are neutral, or from %s of %s."
              .formatted(
                  (mostFactions > 1 ? "up to " : "") + English.number(mostFactions),
                  English.list(factions.stream().map(English::title).toList(), "")));
    }
    return sentences.isEmpty() ? "" : String.join(" ", sentences).replaceFirst("^It ", "A deck ");
  }

  private String sizeText() {
    if (size.min() == size.max()) {
      return String.valueOf(size.max());
    }
    return size.max() == MOST_CARDS ? "at least " + size.min() : size.min() + " to " + size.max();
  }

  private Optional<Fault> checkSize(Deck deck) {
    int has = deck.size();
    int off = has - size.clamp(has);
    return off == 0
        ? Optional.empty()
        : Optional.of(
            new Fault(
                "",
                "it has %s and needs %s: %s %s"
                    .formatted(
                        has == 1 ? "1 card" : has + " cards",
                        off > 0 && size.max() == MOST_CARDS ? "at most 1,000" : sizeText(),
                        off < 0 ? "add" : "take out",
                        Math.abs(off))));
  }

  private Optional<Fault> checkFactions(Deck deck) {
    List<String> used = factionsOf(deck);
    if (used.size() <= mostFactions) {
      return Optional.empty();
    }
    List<Limit> strays =
        used.stream()
            .skip(mostFactions)
            .flatMap(faction -> members(deck, faction).stream())
            .distinct()
            .toList();
    return Optional.of(
        new Fault(
            strays.get(0).id(),
            "it mixes %s, and may have only %s: take out %s"
                .formatted(
                    English.list(used.stream().map(English::title).toList(), ""),
                    mostFactions == 1 ? "one faction" : English.number(mostFactions) + " factions",
                    English.list(strays.stream().map(Limit::name).toList(), ""))));
  }

  private List<Limit> members(Deck deck, String faction) {
    return cards.stream()
        .filter(
            card ->
                card.most() > 0 && deck.copies(card.id()) > 0 && card.factions().contains(faction))
        .toList();
  }
}
