package quint.saves.internal.position;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Audience;
import quint.engine.BrokenRules;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;

/** Reads a position's table: checks the cards that it names, and then deals the rest. */
final class TableReader {
  private static final List<String> ZONES = List.of("board", "hand", "discard", "deck");
  private static final List<String> DETAILS = List.of("card", "seen-by", "attached-to");

  private final Rules rules;
  private final Fields fields;
  private final Problems problems;
  private final CardNames names;
  private final TableDraft draft = new TableDraft();
  private final Set<Player> withoutHand = EnumSet.allOf(Player.class);
  private final Map<Node, Place> hosts = new LinkedHashMap<>();
  private final StartingCards startingCards;
  private final boolean whole;

  TableReader(Rules rules, Fields fields, Problems problems) {
    this.rules = rules;
    this.fields = fields;
    this.problems = problems;
    this.names = new CardNames(rules.components());
    this.startingCards = new StartingCards(rules.components());
    this.whole = fields.read("whole", Node::truth, false);
  }

  /** Throws all of the position's problems, if it has any. */
  Table table(long seed) {
    Player active = fields.read("active", Notation::player, Player.PLAYER1);
    // Only a whole table can be one that is still being set up.
    int turn = fields.read("turn", node -> node.integer(whole ? 0 : 1, rules.turnLimit()), 1);
    for (Player player : Player.values()) {
      fields.get(player.id()).ifPresent(side -> problems.attempt(() -> readSide(player, side)));
    }
    problems.throwIfAny();
    try {
      if (!whole) {
        startingCards.fill(draft, new Dice(seed));
        drawHands(seed);
      }
      hosts.forEach(this::checkHost);
      problems.throwIfAny();
      return draft.build(rules.components(), turn, active);
    } catch (Refusal | BrokenRules impossible) {
      throw fields.spot().error("this table is impossible: " + impossible.getMessage());
    }
  }

  private void readSide(Player player, Node node) {
    if (node instanceof Node.Sequence) {
      throw node.error("say where these cards lie: under board, hand, discard or deck");
    }
    Fields side = node.fields(problems, ZONES);
    if (side.has(Zone.HAND.id())) {
      withoutHand.remove(player);
    }
    for (Node.Entry entry : node.entries()) {
      if (ZONES.contains(entry.name())) {
        Zone zone = entry.key().oneOf("collection", Zone.class);
        for (Node item : names.items(entry.value())) {
          problems.attempt(() -> add(player, zone, item));
        }
      }
    }
    checkLimits(player, side);
  }

  private void checkLimits(Player player, Fields side) {
    for (Zone zone : Zone.values()) {
      int limit = rules.components().zone(zone).limit();
      int size = draft.size(player, zone);
      if (size > limit) {
        String message =
            "%s's %s has %s cards, but holds at most %s. Remove %s."
                .formatted(player.id(), zone.id(), size, limit, size - limit);
        throw side.require(zone.id()).error(message);
      }
    }
  }

  private void add(Player player, Zone zone, Node item) {
    Card card = item instanceof Node.Mapping ? cardWithDetails(item) : names.card(item);
    if (card.kind().isMarker() && zone != Zone.BOARD) {
      throw item.error(card.id() + " is a marker, so it belongs at the end of a board");
    } else if (card.isChanged()
        && !card.kind().isMarker()
        && !rules.components().zone(zone).keepsValues()) {
      throw item.error(
          "a card in a %s can't have a changed value. Write just %s."
              .formatted(zone.id(), card.id()));
    }
    draft.cards(player, zone).add(card);
    if (!whole) {
      startingCards
          .take(player, card.kind())
          .ifPresent(reason -> problems.add(item.spot().problem(reason)));
    }
  }

  private Card cardWithDetails(Node item) {
    List<Node.Entry> entries = item.entries();
    if (entries.size() == 1 && names.find(entries.get(0).name()).isPresent()) {
      throw item.error(
          "a changed value is written with \"=\", as in " + entries.get(0).name() + "=4");
    }
    Fields details = item.fields(problems, DETAILS);
    Card card = names.card(details.require("card"));
    Audience seenBy =
        details
            .get("seen-by")
            .map(who -> who.oneOf("audience", Audience.class))
            .orElse(Audience.NOBODY);
    Place host = details.get("attached-to").map(place -> host(card, place)).orElse(null);
    return new Card(card.kind(), card.value(), seenBy, host);
  }

  private Place host(Card card, Node node) {
    if (!card.kind().isMarker()) {
      throw node.error(card.id() + " is not a marker, so it can't be attached to a card");
    }
    Place place =
        Notation.place(node.text())
            .orElseThrow(() -> node.error("a place is needed here, such as \"player1 board 2\""));
    hosts.put(node, place);
    return place;
  }

  private void checkHost(Node node, Place place) {
    if (place.index() >= draft.cards(place.player(), place.zone()).size()) {
      problems.add(node.spot().problem("there is no card in " + place));
    }
  }

  private void drawHands(long seed) {
    if (withoutHand.isEmpty()) {
      return;
    }
    Game setUp = Game.from(rules, rules.components().unpacked(), seed, Horizon.TURN_END, null);
    Dice dice = new Dice(seed);
    while (setUp.isWaiting()) {
      setUp.answer(dice.below(setUp.answerCount()));
    }
    for (Player player : withoutHand) {
      int size = setUp.table().cards(player, Zone.HAND).size();
      List<Card> deck = draft.cards(player, Zone.DECK);
      List<Card> hand = draft.cards(player, Zone.HAND);
      while (hand.size() < size && !deck.isEmpty()) {
        hand.add(deck.remove(0));
      }
    }
  }
}
