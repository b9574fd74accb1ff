package quint.studio.internal.print;

import static quint.studio.internal.pdf.TextDirection.LEFT_TO_RIGHT_MARK;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.internal.DeckRules;
import quint.effects.internal.words.English;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;

/** Says where each printed card starts. Cards that are only their attributes are taken together. */
public final class CardList {
  private static final int SPARE = 4;

  private final Pack pack;
  private final Components box;
  private final List<Deck> decks;
  private final boolean isWhole;

  /** The cards of these decks. With none, those of the pack's own, and all its other cards too. */
  public CardList(Pack pack, List<Deck> decks) {
    this.pack = pack;
    this.box = pack.rules().components();
    this.isWhole = decks.isEmpty();
    List<Deck> seated = pack.setup().decks();
    this.decks = !isWhole ? decks : seated.size() > pack.decks().size() ? seated : pack.decks();
  }

  /** Every card that the players need. Beyond a basic table, counters are kept on paper. */
  public List<CardStack> stacks() {
    List<CardStack> stacks = new ArrayList<>();
    decks.forEach(deck -> stacks.add(stack(deck.name(), false, kind -> deck.copies(kind.id()))));
    for (Pile pile : box.piles()) {
      PlayerId holder = pile.holder();
      stacks.add(
          stack(
              holder == null
                  ? English.capital(pile(pile))
                  : "Player " + (holder.ordinal() + 1) + "'s " + title(pile),
              box.kinds().stream()
                  .noneMatch(
                      kind ->
                          box.startingPiles(kind).contains(pile) && kind.startsIn() != Zone.BOARD),
              kind -> box.startingPiles(kind).contains(pile) ? kind.copies() : 0));
    }
    box.kinds().stream()
        .filter(kind -> kind.supply() > 0 && !isOnPaper(kind))
        .forEach(
            kind ->
                stacks.add(
                    new CardStack(
                        "The supply of " + kind.name(),
                        Collections.nCopies(kind.supply(), kind),
                        true)));
    stacks.add(stack("Spare cards", true, this::spares));
    return stacks.stream().filter(stack -> !stack.cards().isEmpty()).toList();
  }

  /** Each card of those once, in the pack's order. */
  public List<CardKind> kinds() {
    return box.kinds().stream()
        .filter(kind -> !isOnPaper(kind) && inTheBox(kind) + spares(kind) > 0)
        .toList();
  }

  private CardStack stack(String name, boolean isFaceUp, ToIntFunction<CardKind> copies) {
    return new CardStack(
        name,
        box.kinds().stream()
            .filter(kind -> !isOnPaper(kind))
            .flatMap(kind -> Collections.nCopies(copies.applyAsInt(kind), kind).stream())
            .toList(),
        isFaceUp);
  }

  private boolean isOnPaper(CardKind kind) {
    return kind.role() == CardKind.Role.COUNTER && !box.isBasic();
  }

  private int inTheBox(CardKind kind) {
    return box.startingPiles(kind).size() * kind.copies() + kind.supply() + inDecks(kind);
  }

  /** A few of a card that is only ever created, or is in none of the pack's decks. */
  private int spares(CardKind kind) {
    if (inTheBox(kind) > 0) {
      return 0;
    } else if (mostInADeck(kind) > 0) {
      return isWhole || isNamedInTheBox(kind) ? Math.min(SPARE, mostInADeck(kind)) : 0;
    }
    return kind.role() == CardKind.Role.EFFECT ? Math.max(2, box.players().size()) : SPARE;
  }

  /** Another deck's card may be created by a card of these. */
  private boolean isNamedInTheBox(CardKind kind) {
    return box.kinds().stream()
        .anyMatch(other -> other.text().contains(kind.name()) && inTheBox(other) > 0);
  }

  private int inDecks(CardKind kind) {
    return decks.stream().mapToInt(deck -> deck.copies(kind.id())).sum();
  }

  private int mostInADeck(CardKind kind) {
    return DeckRules.of(pack).map(rules -> rules.most(kind.id())).orElse(0);
  }

  /** What makes a deck legal, and then each deck. */
  List<String> deckLines() {
    return DeckRules.of(pack).stream()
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
    for (CardKind kind : kinds()) {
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
        ? spares(kind)
            + (mostInADeck(kind) > 0 && isWhole
                ? " for building decks"
                : " set aside until a card calls for one")
        : String.join(" and ", places);
  }

  private String pile(Pile pile) {

    return (pile.holder() == null ? "the shared " : "each player's ") + title(pile);
  }

  private String title(Pile pile) {
    return box.isBasic() ? pile.name() : box.rule(pile).title();
  }
}
