package quint.effects.internal;

import static quint.effects.internal.script.Setting.optional;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.script.Setting;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Zone;

/**
 * A pack's decks and what makes one legal, with each seat's deck in one game.
 *
 * @param rules null in a pack without decks
 */
public record DecksSection(@Nullable DeckRules rules, List<Deck> own, List<Deck> seated) {
  /** The keys of a deck that has more than its cards. */
  static final List<Setting> DECK =
      List.of(
          optional(
              "cards",
              Setting.Type.CARD_LIST,
              "Each card with its number of copies, or lines such as \"3 Slinger\". Needed unless a sheet has a column for this deck."),
          optional(
              "name",
              Setting.Type.TEXT,
              "The name that players see. Left out, it is made from the id."),
          optional("about", Setting.Type.TEXT, "A line on how it plays."));

  private static final List<Setting> RULES =
      List.of(
          optional(
              "size",
              Setting.Type.COUNT_OR_RANGE,
              "How many cards a deck has, or the fewest and the most. Left out, 1 to 1,000."),
          optional(
              "copies",
              Setting.Type.INTEGER,
              "The most copies of a card, unless the card has its own \"copies\". Left out, any number."),
          optional(
              "limits",
              Setting.Type.BINDINGS,
              "Cards or tags, each with the most copies of such a card."),
          optional(
              "without",
              Setting.Type.NAMES,
              "Cards or tags that can't be in a deck, such as token."),
          optional(
              "factions",
              Setting.Type.NAMES,
              "The tags that are factions. A card with none of them is neutral, and fits any deck."),
          optional(
              "most-factions",
              Setting.Type.INTEGER,
              "How many factions a deck may mix. Left out, one."));

  /** The keys of a pack. */
  static final List<Setting> PACK =
      List.of(
          optional(
                  "decks",
                  Setting.Type.DECKS,
                  "Ready decks, by id. Each player then starts with one deck's cards.")
              .withFields(DECK)
              .inFormat2(),
          optional("deck-rules", Setting.Type.SECTION, "What makes a deck legal.")
              .withFields(RULES)
              .inFormat2());

  /** Throws a {@link Refusal} if the wanted decks don't fit the pack. */
  static DecksSection read(
      Fields pack,
      List<CardDefinition> cards,
      TablePlan plan,
      List<Deck> wanted,
      Problems problems) {
    if (pack.get("decks").isEmpty()) {
      if (pack.has("deck-rules") || pack.has("decks")) {
        problems.add(
            pack.keySpot(pack.has("decks") ? "decks" : "deck-rules")
                .problem(
                    "at least one deck is needed under \"decks\", as in starter: {slinger: 3, ram: 2}"));
      } else if (!wanted.isEmpty()) {
        throw noDecks();
      }
      return new DecksSection(null, List.of(), List.of());
    }
    DeckRules rules =
        rules(
            Setting.read(
                pack.get("deck-rules").orElse(Node.Mapping.empty(pack.spot())), RULES, problems),
            cards,
            plan,
            problems);
    problems.throwIfAny();
    List<Deck> own = new ArrayList<>();
    for (Node.Entry entry : pack.require("decks").entries()) {
      problems.attempt(() -> own.add(DeckList.read(entry.value(), entry.name(), rules, problems)));
    }
    if (own.isEmpty()) {
      problems.throwIfAny();
      throw pack.keySpot("decks").error("at least one deck is needed here");
    }
    int players = plan.seats().players();
    if (wanted.size() > players) {
      throw new Refusal(
          "there are %s decks for %s"
              .formatted(wanted.size(), players == 1 ? "1 player" : players + " players"));
    }
    wanted.forEach(deck -> requireLegal(deck, rules));
    List<Deck> seated =
        IntStream.range(0, players)
            .mapToObj(seat -> seat < wanted.size() ? wanted.get(seat) : own.get(seat % own.size()))
            .toList();
    plan.giveDecks(seated.stream().map(Deck::cards).toList());
    return new DecksSection(rules, List.copyOf(own), seated);
  }

  /** Throws a {@link Refusal} in a pack without decks. */
  public DeckRules requireRules() {
    return Optional.ofNullable(rules).orElseThrow(DecksSection::noDecks);
  }

  /** A pack with each seat's deck moved so many seats on, for players who change places. */
  public static Pack withDecksMoved(Pack pack, int seats) {
    List<Deck> moved = new ArrayList<>(pack.setup().decks());
    Collections.rotate(moved, seats);
    return pack.with(GameSetup.ofDecks(moved));
  }

  public static Refusal noDecks() {
    return new Refusal("this game has no decks to choose from");
  }

  public static void requireLegal(Deck deck, DeckRules rules) {
    List<String> reasons = rules.check(deck).stream().map(DeckRules.Fault::reason).toList();
    if (!reasons.isEmpty()) {
      throw new Refusal(
          Names.quote(deck.name()) + " is not a legal deck: " + String.join("; ", reasons));
    }
  }

  private static DeckRules rules(
      Fields rules, List<CardDefinition> cards, TablePlan plan, Problems problems) {
    Set<String> labels = new LinkedHashSet<>();
    cards.forEach(card -> labels.addAll(labels(card.kind(), plan)));
    Function<Node, String> label = node -> node.oneOf("card or tag", labels);
    int usual =
        rules.read("copies", node -> node.integer(1, DeckRules.MOST_CARDS), DeckRules.MOST_CARDS);
    Map<String, Integer> limits = new HashMap<>();
    rules
        .entries("limits")
        .forEach(
            limit ->
                problems.attempt(
                    () ->
                        limits.put(
                            label.apply(limit.key()),
                            limit.value().integer(0, DeckRules.MOST_CARDS))));
    rules
        .items("without")
        .forEach(item -> problems.attempt(() -> limits.put(label.apply(item), 0)));
    List<String> factions =
        rules.read(
            "factions", node -> node.items().stream().map(label).distinct().toList(), List.of());
    int mixed =
        rules.read(
            "most-factions",
            node -> {
              rules.require("factions", "List the tags that are factions.");
              return node.integer(1, DeckRules.MOST_CARDS);
            },
            1);
    int room =
        Math.min(
            DeckRules.MOST_CARDS, plan.rule(Pile.of(PlayerId.PLAYER1, Zone.DECK)).access().limit());
    List<DeckRules.Limit> each = new ArrayList<>();
    for (CardDefinition card : cards) {
      CardKind kind = card.kind();
      List<String> own = labels(kind, plan);
      int most =
          limits.containsKey(kind.id())
              ? limits.get(kind.id())
              : own.stream()
                  .filter(limits::containsKey)
                  .map(limits::get)
                  .min(Integer::compare)
                  .orElseGet(
                      () ->
                          card.fields()
                              .read(
                                  "copies", node -> node.integer(0, DeckRules.MOST_CARDS), usual));
      if (!kind.isMarker()) {
        each.add(
            new DeckRules.Limit(
                kind.id(),
                kind.name(),
                plan.isLeftToDecks(plan.starts(kind.id())) ? most : 0,
                factions.stream().filter(own::contains).toList()));
      }
    }
    return new DeckRules(
        rules.read("size", node -> size(node, room), new CardKind.Range(1, room)),
        each,
        factions,
        mixed);
  }

  /** The words by which the rules can name a card: its id, its tags and its attributes' values. */
  private static List<String> labels(CardKind kind, TablePlan plan) {
    List<String> labels = new ArrayList<>(List.of(kind.id()));
    labels.addAll(kind.tags());
    plan.attributes()
        .forEach(
            (name, attribute) ->
                attribute.values().stream()
                    .filter(value -> Objects.equals(kind.constants().get(name), value.number()))
                    .forEach(value -> labels.add(value.id())));
    return labels;
  }

  private static CardKind.Range size(Node node, int room) {
    List<Node> ends = SetupSection.ends(node, "[30, 40]");
    int fewest = ends.get(0).integer(1, room);
    return new CardKind.Range(fewest, ends.get(ends.size() - 1).integer(fewest, room));
  }
}
