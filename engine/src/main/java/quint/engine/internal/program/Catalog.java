package quint.engine.internal.program;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Zone;

/** A game's components, as arrays by kind and by {@link PileId}. */
public final class Catalog {
  /** The kind of a card that the viewer may not see. The pack's kinds follow it. */
  public static final int HIDDEN = 0;

  // The parts of a pile's traits.
  public static final int KEEPS_VALUES = 1;
  public static final int RECORDS_OWNER = 2;
  public static final int LIMIT_SHIFT = 2;

  /** Events are made by the million, so they share the places that most of them name. */
  private static final int SHARED_PLACES = 64;

  private final TableDesign design;
  private final CardKind[] kinds;
  private final Map<String, Integer> kindIndexes = new HashMap<>();
  private final Map<String, Integer> parts = new HashMap<>();
  private final int[] printedValues;
  private final int[] startingCopies;
  private final int[] holders;
  private final int[] piles;
  private final @Nullable Zone[] likes = new Zone[PileId.OUTSIDE + 1];
  private final boolean[] held = new boolean[PileId.OUTSIDE + 1];
  private final boolean[] recordsOwner = new boolean[PileId.OUTSIDE + 1];
  private final Map<String, Integer> numberIndexes = new HashMap<>();
  private final int[] boards;
  private final int playingPart;
  private final int[] traits = new int[PileId.OUTSIDE + 1];
  private final int everyone;
  private final int players;
  private final boolean basic;
  private final boolean hasSupply;
  private final Place[][] places = new Place[PileId.OUTSIDE][];
  private final int[] viewers = new int[PileId.OUTSIDE + 1];
  private final int[] limits = new int[PileId.OUTSIDE];
  private final boolean[] used = new boolean[PileId.OUTSIDE];
  private final boolean[] keepsValues = new boolean[PileId.OUTSIDE + 1];

  public Catalog(TableDesign design) {
    this.design = design;
    players = design.players();
    everyone = (1 << players) - 1;
    basic = design.basic();
    kinds =
        Stream.concat(Stream.of(CardKind.HIDDEN), design.kinds().stream()).toArray(CardKind[]::new);
    hasSupply = design.kinds().stream().anyMatch(kind -> kind.supply() > 0);
    printedValues = Arrays.stream(kinds).mapToInt(CardKind::value).toArray();
    startingCopies = new int[PileId.of(0, kinds.length)];
    for (int kind = 0; kind < kinds.length; kind++) {
      kindIndexes.put(kinds[kind].id(), kind);
      for (int player = 0; player < players; player++) {
        startingCopies[PileId.of(player, kind)] =
            inDeck(player, kind)
                + (starts(kind).stream().anyMatch(pile -> pile.holder() != null)
                    ? kinds[kind].copies()
                    : 0);
      }
    }
    for (int part = 0; part < design.rules().size(); part++) {
      parts.putIfAbsent(rule(part).name(), part);
    }
    holders =
        IntStream.rangeClosed(0, PileId.TABLE)
            .filter(holder -> exists(PileId.markers(holder)))
            .toArray();
    piles =
        Arrays.stream(holders)
            .flatMap(holder -> IntStream.range(0, parts()).map(part -> PileId.of(holder, part)))
            .filter(this::exists)
            .toArray();
    playingPart = parts.getOrDefault(PileRule.PLAYING, -1);
    Arrays.stream(piles).forEach(this::describe);
    boards =
        Arrays.stream(piles).filter(pile -> rule(PileId.part(pile)).like() == Zone.BOARD).toArray();
    numbers().forEach(number -> numberIndexes.put(number.id(), numberIndexes.size()));
  }

  private boolean exists(int pile) {
    return design.piles().contains(name(pile));
  }

  private void describe(int pile) {
    Pile name = name(pile);
    PileRule rule = rule(PileId.part(pile));
    for (PlayerId viewer : PlayerId.first(players())) {
      viewers[pile] |= rule.isVisible(name.holder(), viewer) ? 1 << viewer.ordinal() : 0;
    }
    used[pile] = design.used().contains(name);
    likes[pile] = PileId.part(pile) == PileId.MARKERS ? null : rule.like();
    held[pile] = rule.like() == Zone.HAND && viewers[pile] == 1 << PileId.holder(pile);
    recordsOwner[pile] =
        (likes[pile] == Zone.BOARD || PileId.part(pile) == playingPart)
            && (design.cards().owned() || name.holder() == null);
    limits[pile] = rule.access().limit();
    keepsValues[pile] = rule.access().keepsValues();
    traits[pile] =
        PileId.part(pile) == PileId.MARKERS
            ? 0
            : Math.min(limits[pile], ReadOnlyTable.MAX_CARDS) << LIMIT_SHIFT
                | (keepsValues[pile] ? KEEPS_VALUES : 0)
                | (recordsOwner[pile] ? RECORDS_OWNER : 0);
    places[pile] = IntStream.range(0, SHARED_PLACES).mapToObj(name::at).toArray(Place[]::new);
  }

  public int players() {
    return players;
  }

  public boolean isBasic() {
    return basic;
  }

  /** A bit for each player. */
  public int everyone() {
    return everyone;
  }

  /** A bit for a player and each of their partners. */
  public int team(int player) {
    int team = 0;
    for (int member = player % design.teams(); member < players(); member += design.teams()) {
      team |= 1 << member;
    }
    return team;
  }

  /** The players, and then the table if it has piles. Don't write to the array. */
  public int[] holders() {
    return holders;
  }

  /** Every pile, holder by holder. Don't write to the array. */
  public int[] piles() {
    return piles;
  }

  /** The piles that are like a board, and the markers. Don't write to the array. */
  public int[] boards() {
    return boards;
  }

  /** A player's {@link PileRule#PLAYING} pile, or -1 if the pack has none. */
  public int playing(int player) {
    return playingPart < 0 ? -1 : PileId.of(player, playingPart);
  }

  /** Whether a card that comes to this pile from another player's stays theirs. */
  public boolean recordsOwner(int pile) {
    return recordsOwner[pile];
  }

  public boolean hasSupply() {
    return hasSupply;
  }

  /** Whether a player can be asked to respond to what another does. */
  public boolean hasResponses() {
    return design.cards().responses();
  }

  /** The numbers that cards have. */
  public List<CardNumber> numbers() {
    return design.cards().numbers();
  }

  /** A card number's index, or a {@link Refusal}. */
  public int indexOfNumber(String id) {
    Integer index = numberIndexes.get(id);
    if (index == null) {
      throw new Refusal("cards have no number called " + id);
    }
    return index;
  }

  /** What a card's own value can be. To use up a bonus, it may go below the kind's range. */
  public CardKind.Range ownValues(CardKind kind) {
    return design.cards().valuesGoUnder() && !kind.isMarker()
        ? new CardKind.Range(Short.MIN_VALUE / 2, kind.range().max())
        : kind.range();
  }

  public int parts() {
    return design.rules().size();
  }

  /** The number of kinds, {@link #HIDDEN} included. */
  public int size() {
    return kinds.length;
  }

  public CardKind kind(int index) {
    return kinds[index];
  }

  /** A kind's index, or -1. */
  public int indexOf(String id) {
    return kindIndexes.getOrDefault(id, -1);
  }

  public int printedValue(int kind) {
    return printedValues[kind];
  }

  /** The piles that start with copies of a kind. */
  public List<Pile> starts(int kind) {
    return design.starts().getOrDefault(kinds[kind].id(), List.of());
  }

  /** How many of a kind a player starts with. */
  public int startingCopies(int player, int kind) {
    return startingCopies[PileId.of(player, kind)];
  }

  /** How many of those come from the deck that the player has brought. */
  public int inDeck(int player, int kind) {
    return design.decks().isEmpty()
        ? 0
        : design.decks().get(player).getOrDefault(kinds[kind].id(), 0);
  }

  /** How many of a kind are on the table before set-up. */
  public int startingCopies(int kind) {
    int copies = starts(kind).size() * kinds[kind].copies();
    for (int player = 0; player < design.decks().size(); player++) {
      copies += inDeck(player, kind);
    }
    return copies;
  }

  public boolean isUsed(int pile) {
    return used[pile];
  }

  public PileRule rule(int part) {
    return design.rules().get(part);
  }

  /**
   * Whether a pile is this collection, or a declared one that is like it. Markers are like none.
   */
  public boolean isLike(int pile, Zone zone) {
    return likes[pile] == zone;
  }

  /**
   * Whether a pile is a hand whose holder alone sees it, and so may take any card from it unseen.
   */
  public boolean isHeld(int pile) {
    return held[pile];
  }

  /** Whether a pile's top is the end of its list, as a discard pile's and a column's are. */
  public boolean topIsLast(int pile) {
    return isLike(pile, Zone.DISCARD)
        || (isLike(pile, Zone.BOARD) && PileId.part(pile) != PileId.BOARD);
  }

  /** What a move must know of a pile, in one number. It is 0 for markers, and outside the game. */
  public int traits(int pile) {
    return traits[pile];
  }

  public int limit(int pile) {
    return limits[pile];
  }

  public boolean keepsValues(int pile) {
    return keepsValues[pile];
  }

  /** A bit for each player who may look at a pile. */
  public int viewers(int pile) {
    return viewers[pile];
  }

  /** The number of a pile, or a {@link Refusal}. */
  public int idOf(Pile pile) {
    Integer part = parts.get(pile.name());
    int id = part == null ? -1 : PileId.of(PileId.holder(pile.holder()), part);
    if (id < 0 || places[id] == null) {
      throw new Refusal("this game has no such pile as " + pile);
    }
    return id;
  }

  /** A pile's public name. Markers are a part of their board. */
  public Pile name(int pile) {
    int holder = PileId.holder(pile);
    return new Pile(
        holder == PileId.TABLE ? null : PlayerId.of(holder), rule(PileId.part(pile)).name());
  }

  public Place place(int pile, int index) {
    return index < SHARED_PLACES ? places[pile][index] : places[pile][0].pile().at(index);
  }
}
