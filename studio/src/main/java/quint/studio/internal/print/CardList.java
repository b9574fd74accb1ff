package quint.studio.internal.print;

import static quint.studio.internal.pdf.TextDirection.LEFT_TO_RIGHT_MARK;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Zone;

/** Says where each printed card starts. Cards that are only their attributes are taken together. */
final class CardList {
  private static final int SPARE = 4;

  private final Pack pack;
  private final Components box;
  private final List<Deck> decks;

  CardList(Pack pack, List<Deck> decks) {
    this.pack = pack;
    this.box = pack.rules().components();
    this.decks = decks;
  }

  /**
   * Everybody's copies and the supply's, or a few of a card that is only ever created or is in none
   * of the pack's decks. Beyond a basic table, counters are kept on paper.
   */
  int copies(CardKind kind) {
    int inTheBox = box.startingPiles(kind).size() * kind.copies() + kind.supply() + inDecks(kind);
    if (kind.role() == CardKind.Role.COUNTER && !box.isBasic()) {
      return 0;
    } else if (inTheBox > 0) {
      return inTheBox;
    } else if (mostInADeck(kind) > 0) {
      return decks.equals(pack.decks()) ? Math.min(SPARE, mostInADeck(kind)) : 0;
    }
    return kind.role() == CardKind.Role.EFFECT ? Math.max(2, box.players().size()) : SPARE;
  }

  private int inDecks(CardKind kind) {
    return decks.stream().mapToInt(deck -> deck.copies(kind.id())).sum();
  }

  private int mostInADeck(CardKind kind) {
    return pack.deckRules().map(rules -> rules.most(kind.id())).orElse(0);
  }

  /** What makes a deck legal, and then each deck. */
  List<String> deckLines() {
    return pack.deckRules().stream()
        .flatMap(
            rules ->
                Stream.concat(
                    Stream.of(English.words("Each player takes one deck.", rules.text())),
                    decks.stream()
                        .map(
                            deck ->
                                English.words(
                                    deck.name() + ":", rules.list(deck) + ".", deck.about()))))
        .toList();
  }

  List<String> lines() {
    Map<String, List<CardKind>> plain = new LinkedHashMap<>();
    List<String> single = new ArrayList<>();
    for (CardKind kind : box.kinds()) {
      if (copies(kind) == 0) {
        continue;
      }
      if (kind.text().isEmpty()
          && box.attributes().stream().anyMatch(each -> each.of(kind).isPresent())) {
        plain.computeIfAbsent(whereItStarts(kind), first -> new ArrayList<>()).add(kind);
      } else {
        single.add(name(kind) + ": " + whereItStarts(kind) + ". " + kind.text());
      }
    }
    return Stream.concat(
            plain.entrySet().stream().map(group -> together(group.getValue(), group.getKey())),
            single.stream())
        .toList();
  }

  private String together(List<CardKind> kinds, String where) {
    List<String> ranges = new ArrayList<>();
    long combinations = 1;
    for (Attribute attribute : box.attributes()) {
      List<String> values =
          kinds.stream()
              .flatMap(kind -> attribute.of(kind).stream())
              .map(Attribute.Value::title)
              .distinct()
              .toList();
      if (!values.isEmpty()) {
        ranges.add(attribute.name() + " (" + String.join(", ", values) + ")");
        combinations *= values.size();
      }
    }
    if (kinds.size() == 1) {
      return name(kinds.get(0)) + ": " + where + ".";
    }
    return combinations == kinds.size() && ranges.size() > 1
        ? "Every " + String.join(" with every ", ranges) + ": of each, " + where + "."
        : kinds.stream().map(CardList::name).collect(Collectors.joining(", "))
            + ": of each, "
            + where
            + ".";
  }

  private static String name(CardKind kind) {
    return LEFT_TO_RIGHT_MARK + kind.name() + LEFT_TO_RIGHT_MARK;
  }

  private String whereItStarts(CardKind kind) {
    List<String> places = new ArrayList<>();
    if (kind.copies() > 0) {
      String where = kind.isMarker() ? " beside " : kind.startsIn() == Zone.BOARD ? " on " : " in ";
      box.startingPiles(kind).stream()
          .map(pile -> kind.copies() + where + pile(pile))
          .distinct()
          .forEach(places::add);
    }
    decks.stream()
        .filter(deck -> deck.copies(kind.id()) > 0)
        .forEach(deck -> places.add(deck.copies(kind.id()) + " in " + deck.name()));
    if (kind.supply() > 0) {
      places.add(kind.supply() + " in the supply");
    }
    return places.isEmpty()
        ? copies(kind)
            + (mostInADeck(kind) > 0
                ? " for building decks"
                : " set aside until a card calls for one")
        : String.join(" and ", places);
  }

  private String pile(Pile pile) {
    String title = box.isBasic() ? pile.name() : box.rule(pile).title();
    return (pile.holder() == null ? "the shared " : "each player's ") + title;
  }
}
