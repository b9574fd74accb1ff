package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Zone;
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
    this.rules = List.copyOf(rules);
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

  public Seats seats() {
    return seats;
  }

  public Map<String, Attribute> attributes() {
    return attributes;
  }

  public Map<String, Counter> counters() {
    return counters;
  }

  /** A format 1 counter is each player's number. */
  Counter counter(String id) {
    return counters.getOrDefault(id, new Counter(CounterRule.TALLY, false));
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
    return new PileRef(PlayerRef.HOLDER, PileId.DISCARD, 1, null, rules.get(PileId.DISCARD), "");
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
    boolean isBasic = basic && attributes.isEmpty() && counters.isEmpty();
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
        isBasic);
  }
}
