package quint.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.TableDesign;

/** What a game is played with: its seats, piles and kinds of card, but no rules of play. */
public final class Components {
  private final Catalog catalog;
  private final TableDesign design;

  Components(TableDesign design) {
    this.design = design;
    this.catalog = new Catalog(design);
  }

  /** The players, in seat order. */
  public List<PlayerId> players() {
    return PlayerId.first(design.players());
  }

  /** All the players, as a set. */
  public PlayerSet everyone() {
    return new PlayerSet(catalog.everyone());
  }

  /** A player with their partners. Without teams, the player alone. */
  public PlayerSet team(PlayerId player) {
    return new PlayerSet(catalog.team(player.ordinal()));
  }

  /**
   * Whether it is the table of a format 1 pack: two players with the four collections, and no
   * counters but plain numbers. {@link Player}, {@link Zone} and {@link Winner} then describe all
   * of it.
   */
  public boolean isBasic() {
    return design.basic();
  }

  /** Every kind of card, in the pack's order. */
  public List<CardKind> kinds() {
    return design.kinds();
  }

  /** The kind with exactly this id. {@code "?"} gives {@link CardKind#HIDDEN}. */
  public Optional<CardKind> kind(String id) {
    int index = catalog.indexOf(id);
    return index < 0 ? Optional.empty() : Optional.of(catalog.kind(index));
  }

  /** Whether the cards' values mean anything. In most games with attributes they are all 0. */
  public boolean hasValues() {
    return isBasic() || kinds().stream().anyMatch(kind -> !kind.isMarker() && kind.value() != 0);
  }

  /** Whether a kind of card has a value to show. */
  public boolean hasValue(CardKind kind) {
    return kind.isMarker() || (hasValues() && !design.cards().valueless().contains(kind.id()));
  }

  /** The constants, counters and keywords that cards have, in the pack's order. */
  public List<CardNumber> cardNumbers() {
    return catalog.numbers();
  }

  /** The one of those with this id. */
  public Optional<CardNumber> cardNumber(String id) {
    return cardNumbers().stream().filter(number -> number.id().equals(id)).findFirst();
  }

  /** The id of the counter that stands for its player, if players can be chosen among cards. */
  public Optional<String> playerCounter() {
    return Optional.ofNullable(design.cards().playerCounter());
  }

  /** The cards' attributes, such as suit and rank. */
  public List<Attribute> attributes() {
    return design.attributes();
  }

  /** What the value of the counter with this id stands for. */
  public CounterRule counter(String id) {
    return design.counters().getOrDefault(id, TableDesign.TALLY);
  }

  /** The piles in each of which a kind has its {@link CardKind#copies} before set-up. */
  public List<Pile> startingPiles(CardKind kind) {
    return design.starts().getOrDefault(kind.id(), List.of());
  }

  /** The cards that a player has brought, in the pack's order. None in a pack without decks. */
  public List<CardKind> deck(PlayerId player) {
    return kinds().stream()
        .flatMap(
            kind ->
                Collections.nCopies(
                    catalog.inDeck(player.ordinal(), catalog.indexOf(kind.id())), kind)
                    .stream())
        .toList();
  }

  /** Every pile that there is: each player's in seat order, and then the table's. */
  public List<Pile> piles() {
    return Arrays.stream(catalog.piles())
        .filter(pile -> PileId.part(pile) != PileId.MARKERS)
        .mapToObj(catalog::name)
        .toList();
  }

  /** Whether the pack's rules put cards in a pile. One that they don't need not be drawn. */
  public boolean isUsed(Pile pile) {
    return design.used().contains(pile);
  }

  /**
   * How a pile works.
   *
   * @throws Refusal if this game has no such pile
   */
  public PileRule rule(Pile pile) {
    return catalog.rule(PileId.part(catalog.idOf(pile)));
  }

  /** How this collection works, for any holder. */
  public ZoneRule zone(Zone zone) {
    return catalog.rule(PileId.part(zone)).access();
  }

  /** The table before set-up, at turn 0: every starting copy, unshuffled. */
  public Table unpacked() {
    Table.Builder table = Table.builder(this).turn(0);
    for (CardKind kind : kinds()) {
      for (Pile pile : startingPiles(kind)) {
        table.addAll(pile, Collections.nCopies(kind.copies(), Card.of(kind)));
      }
    }
    for (PlayerId player : players()) {
      table.addAll(Pile.of(player, Zone.DECK), deck(player).stream().map(Card::of).toList());
    }
    return table.build();
  }

  Catalog catalog() {
    return catalog;
  }
}
