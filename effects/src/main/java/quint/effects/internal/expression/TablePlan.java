package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.ZoneRule;
import quint.engine.internal.program.CardDesign;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.TableDesign;

/**
 * The seats, piles, attributes and counters that a pack declares. As its scripts are read, it notes
 * which piles they use.
 */
public final class TablePlan {
  /** The names of the parts that every holder has, in {@link PileId}'s order. */
  public static final List<String> PARTS = List.of("deck", "hand", "board", "markers", "discard");

  /**
   * The seats.
   *
   * @param counts every number of players that the pack allows
   * @param teams equal to the number of players if there are none
   */
  public record Seats(int players, List<Integer> counts, int teams) {
    public boolean hasTeams() {
      return teams < players;
    }

    /** Whether there are always two, so that "their" is one player. */
    public boolean alwaysTwo() {
      return counts.equals(List.of(2));
    }
  }

  /** A declared counter, which lies on the table's board if it is shared. */
  public record Counter(CounterRule rule, boolean shared) {}

  private final int format;
  private final Seats seats;
  private final List<PileRule> rules;
  private final Set<String> sharedPiles;
  private final boolean sharedDeck;
  private final Map<String, Attribute> attributes = new LinkedHashMap<>();
  private final Map<String, Counter> counters = new LinkedHashMap<>();
  private final Map<String, List<Pile>> starts = new HashMap<>();
  private final Set<Pile> used = new HashSet<>();
  private final Map<String, CardNumber> cardNumbers = new LinkedHashMap<>();
  private final Set<String> lastingATurn = new LinkedHashSet<>();
  private final Set<String> valueless = new HashSet<>();
  private @Nullable String playerCounter;
  private boolean playersAreTargets;
  private boolean hasResponses;
  private boolean valuesHaveBonuses;
  private boolean mayHaveBonuses = true;
  private boolean basic;
  private boolean hasDecks;
  private List<Map<String, Integer>> decks = List.of();

  /**
   * A plan with no attributes or counters yet.
   *
   * @param rules by part
   * @param sharedPiles the declared piles that are the table's
   * @param sharedDeck whether cards start in the table's deck, and are drawn and discarded there
   */
  public TablePlan(
      int format, Seats seats, List<PileRule> rules, Set<String> sharedPiles, boolean sharedDeck) {
    this.format = format;
    this.seats = seats;
    this.rules = new ArrayList<>(rules);
    this.sharedPiles = sharedPiles;
    this.sharedDeck = sharedDeck;
    this.basic = seats.alwaysTwo() && rules.size() == PileId.FIRST_DECLARED && !sharedDeck;
  }

  public int format() {
    return format;
  }

  /** Refuses something that format 1 lacks, if the pack is in that format. */
  public void requireFormat2(SourcePosition spot, String what) {
    if (format < 2) {
      throw spot.error(needsFormat2(what));
    }
  }

  public static String needsFormat2(String what) {
    return what + " needs format 2. Put \"format: 2\" at the top of the pack.";
  }

  /** Notes that the table has something which Quint 1.0's doesn't. */
  public void noteNotBasic() {
    basic = false;
  }

  public void noteResponses() {
    noteNotBasic();
    hasResponses = true;
  }

  public Seats seats() {
    return seats;
  }

  public Map<String, Attribute> attributes() {
    return attributes;
  }

  public Map<String, Counter> counters() {
    return counters;
  }

  /** The constants, counters and keywords of cards, by id. */
  public Map<String, CardNumber> cardNumbers() {
    return cardNumbers;
  }

  /** The ids of those that go back to how they started as each turn ends. */
  public Set<String> lastingATurn() {
    return lastingATurn;
  }

  /** The ids of the kinds that have no value. */
  public Set<String> valueless() {
    return valueless;
  }

  /** Names the counter that stands for its player among cards, unless an earlier one does. */
  public void offerPlayerCounter(String id) {
    playerCounter = playerCounter == null ? id : playerCounter;
  }

  /** That counter, for an expression that has players among its cards. */
  String usePlayerCounter(SourcePosition spot) {
    if (playerCounter == null) {
      throw spot.error(
          "a player can be among cards only by way of a counter of theirs, such as life. Declare one under \"counters\".");
    }
    playersAreTargets = true;
    noteNotBasic();
    return playerCounter;
  }

  /** The same for one that only asks whether a card is a player. */
  Optional<String> playerCounter() {
    return format < 2 ? Optional.empty() : Optional.ofNullable(playerCounter);
  }

  /** Notes, before any script is read, that none has a bonus. */
  public void noteNoBonuses() {
    mayHaveBonuses = false;
  }

  boolean mayHaveBonuses() {
    return mayHaveBonuses;
  }

  public void noteBonusToValues() {
    valuesHaveBonuses = true;
  }

  /** Whether each player has cards of their own, which stay theirs on another's board. */
  public boolean cardsAreOwned() {
    return format > 1 && !sharedDeck;
  }

  /** Where "discard" puts the card that is being looked at. */
  public PileRef discards() {
    return pile(dealingSide(PlayerRef.OWNER), Zone.DISCARD);
  }

  /** Gives each player a {@link PileRule#PLAYING} pile, unless they have one. */
  public void addPlayingPile(SourcePosition spot) {
    if (parts(PileRule.PLAYING).length > 0) {
      return;
    } else if (rules.size() == PileId.MAX_PARTS) {
      throw spot.error(
          "this pack needs a pile for the cards that are being played, so it can declare one pile fewer");
    }
    rules.add(
        new PileRule(
            PileRule.PLAYING,
            PileRule.PLAYING,
            "cards being played",
            Zone.DISCARD,
            new ZoneRule(ZoneRule.Visibility.BOTH, ZoneRule.UNLIMITED, true),
            PileRule.Look.ROW));
    pile(PlayerRef.ME, PileRule.PLAYING);
    discards();
    noteNotBasic();
  }

  /** A format 1 counter is each player's number. */
  Counter counter(String id) {
    return counters.getOrDefault(id, new Counter(TableDesign.TALLY, false));
  }

  /** Whose deck "draw" uses, and whose discard pile "discard" does, unless they are the table's. */
  public PlayerRef dealingSide(PlayerRef otherwise) {
    return sharedDeck ? PlayerRef.TABLE : otherwise;
  }

  /** The names of the piles that each player has, or of the table's. */
  public List<String> pileNames(boolean shared) {
    return Stream.concat(
            PARTS.stream().filter(part -> !shared || !part.equals("hand")),
            rules.stream()
                .skip(PileId.FIRST_DECLARED)
                .filter(rule -> sharedPiles.contains(rule.name()) == shared)
                .flatMap(rule -> Stream.of(groupName(rule), rule.name())))
        .distinct()
        .toList();
  }

  /** Numbered piles are known together by the plural of their name. */
  private static String groupName(PileRule rule) {
    return rule.group().equals(rule.name()) ? rule.name() : English.plural(rule.group());
  }

  /** The parts that have this name, or whose group has it. */
  public int[] parts(String name) {
    return PARTS.contains(name)
        ? new int[] {PARTS.indexOf(name)}
        : IntStream.range(PileId.FIRST_DECLARED, rules.size())
            .filter(
                part ->
                    rules.get(part).name().equals(name) || groupName(rules.get(part)).equals(name))
            .toArray();
  }

  /** A bit for the board, and for each declared pile that is like one. */
  public int boardParts() {
    return IntStream.range(0, rules.size())
        .filter(part -> part != PileId.MARKERS && rules.get(part).like() == Zone.BOARD)
        .map(part -> 1 << part)
        .sum();
  }

  /** Some holders' piles with this name, if they have any. */
  public Optional<PileRef> pile(PlayerRef side, String name) {
    if (!pileNames(side.form() == PlayerRef.Form.TABLE).contains(name)) {
      return Optional.empty();
    }
    int[] parts = parts(name);
    PileRule rule = rules.get(parts[0]);
    String title =
        name.equals("markers") ? name : parts.length > 1 ? English.spaced(name) : rule.title();
    boolean numbered =
        side.form() == PlayerRef.Form.TABLE
            && parts.length == 1
            && !rule.group().equals(rule.name());
    PileRef piles =
        new PileRef(
            side,
            parts[0],
            parts.length,
            null,
            rule,
            numbered ? title : side.possessive() + " " + title);
    if (!name.equals("markers")) {
      used.addAll(named(piles));
    }
    basic &= side.form() != PlayerRef.Form.TABLE;
    return Optional.of(piles);
  }

  public PileRef pile(PlayerRef side, Zone zone) {
    return pile(side, zone.id()).orElseThrow();
  }

  /** Stands for a pile of which nothing is known before the game. A card goes on its top. */
  public PileRef anyPile() {
    return new PileRef(PlayerRef.OWNER, PileId.DISCARD, 1, null, rules.get(PileId.DISCARD), "");
  }

  /** Every pile that these could be. */
  public List<Pile> named(PileRef piles) {
    List<Pile> named = new ArrayList<>();
    for (PileRule rule : rules.subList(piles.part(), piles.part() + piles.parts())) {
      if (piles.side().form() == PlayerRef.Form.TABLE) {
        named.add(new Pile(null, rule.name()));
      } else {
        PlayerId.first(seats.players()).forEach(player -> named.add(new Pile(player, rule.name())));
      }
    }
    return named;
  }

  /** A card that is discarded from a shared pile has no holder but the table. */
  public void noteDiscards() {
    if (!sharedPiles.isEmpty() || used.stream().anyMatch(pile -> pile.holder() == null)) {
      used.add(Pile.of(null, Zone.DISCARD));
    }
  }

  /** Notes that each player brings a deck. */
  public void noteDecks() {
    hasDecks = true;
    basic = false;
  }

  /**
   * Whether the players' decks say how many copies there are of a card that starts in these piles.
   */
  public boolean isLeftToDecks(List<Pile> piles) {
    return hasDecks && piles.stream().allMatch(pile -> pile.holder() != null && pile.is(Zone.DECK));
  }

  /** Gives each seat its copies of each card. */
  public void giveDecks(List<Map<String, Integer>> bySeat) {
    decks = bySeat;
  }

  public void startIn(String kind, List<Pile> piles) {
    starts.put(kind, piles);
  }

  public List<Pile> starts(String kind) {
    return starts.getOrDefault(kind, List.of());
  }

  public PileRule rule(Pile pile) {
    return rules.get(parts(pile.name())[0]);
  }

  /**
   * The finished table.
   *
   * @param usesEverything whether a plug-in's step may put cards anywhere
   */
  public TableDesign design(List<CardKind> kinds, boolean usesEverything) {
    boolean isBasic =
        basic
            && attributes.isEmpty()
            && counters.isEmpty()
            && cardNumbers.values().stream()
                .allMatch(number -> number.role() == CardNumber.Role.CONSTANT);
    Set<Pile> piles = new HashSet<>();
    for (PileRule rule : rules) {
      if (!sharedPiles.contains(rule.name())) {
        PlayerId.first(seats.players()).forEach(player -> piles.add(new Pile(player, rule.name())));
      }
      if (sharedPiles.contains(rule.name())
          || (!isBasic && pileNames(true).contains(rule.name()))) {
        piles.add(new Pile(null, rule.name()));
      }
    }
    Map<String, CounterRule> counterRules = new HashMap<>();
    counters.forEach((id, counter) -> counterRules.put(id, counter.rule()));
    return new TableDesign(
        seats.players(),
        seats.teams(),
        rules,
        piles,
        usesEverything ? piles : Set.copyOf(used),
        kinds,
        Map.copyOf(starts),
        decks,
        List.copyOf(attributes.values()),
        counterRules,
        new CardDesign(
            List.copyOf(cardNumbers.values()),
            Set.copyOf(valueless),
            cardsAreOwned(),
            format > 1 && valuesHaveBonuses,
            playersAreTargets ? playerCounter : null,
            hasResponses),
        isBasic);
  }
}
