package quint.saves.internal.position;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.CounterValues;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.BrokenRules;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;

/** Reads a position's table: checks the cards that it names, and then deals the rest. */
final class TableReader {

  private final Rules rules;
  private final Components components;
  private final Fields fields;
  private final Problems problems;
  private final CardNames names;
  private final TableDraft draft = new TableDraft();

  /** The piles that the position gives, with those that are numbered along with them. */
  private final Set<Pile> given = new HashSet<>();

  private final DraftLinks links;
  private final StartingCards startingCards;
  private final boolean whole;

  TableReader(Rules rules, Fields fields, Problems problems) {
    this.rules = rules;
    this.components = rules.components();
    this.fields = fields;
    this.problems = problems;
    this.links = new DraftLinks(problems);
    this.names = new CardNames(components);
    this.startingCards = new StartingCards(components);
    this.whole = fields.read("whole", Node::truth, false);
  }

  /** Throws all of the position's problems, if it has any. */
  Table table(long seed) {
    PlayerId active =
        fields.read("active", node -> Notation.player(node, components), PlayerId.PLAYER1);
    // Only a whole table can be one that is still being set up.
    int turn = fields.read("turn", node -> node.integer(whole ? 0 : 1, rules.turnLimit()), 1);
    for (PlayerId player : PlayerId.first(PlayerId.MOST)) {
      fields.get(player.id()).ifPresent(side -> problems.attempt(() -> readSide(player, side)));
    }
    fields.get(Pile.TABLE).ifPresent(side -> problems.attempt(() -> readSide(null, side)));
    problems.throwIfAny();
    try {
      if (!whole) {
        startingCards.fill(draft, new Dice(seed));
        dealAsSetUpDoes(seed);
      }
      if (!components.isBasic()) {
        draft.completeCounters(components);
      }
      links.addTo(draft, () -> draft.build(components, turn, active));
      draft.inferWhoPlayed(components, active);
      problems.throwIfAny();
      return draft.build(components, turn, active);
    } catch (Refusal | BrokenRules impossible) {
      throw fields.spot().error("this table is impossible: " + impossible.getMessage());
    }
  }

  private void readSide(@Nullable PlayerId holder, Node node) {
    List<Pile> piles =
        Notation.inWrittenOrder(components).stream()
            .filter(pile -> pile.holder() == holder)
            .toList();
    List<String> pileNames = piles.stream().map(Pile::name).toList();
    if (piles.isEmpty()) {
      throw node.error(
          holder == null
              ? "this game has no shared piles"
              : "this game is for "
                  + components.players().size()
                  + ", so it has no "
                  + holder.id());
    } else if (node instanceof Node.Sequence) {
      throw node.error(
          "say where these cards lie: under "
              + String.join(", ", pileNames.subList(0, pileNames.size() - 1))
              + " or "
              + pileNames.get(pileNames.size() - 1));
    }
    List<String> counters =
        components.kinds().stream()
            .filter(
                kind ->
                    !components.isBasic()
                        && kind.role() == CardKind.Role.COUNTER
                        && counterBoard(holder, kind).isPresent())
            .map(CardKind::id)
            .toList();
    Fields side =
        node.fields(problems, Stream.concat(pileNames.stream(), counters.stream()).toList());
    for (Node.Entry entry : node.entries()) {
      if (pileNames.contains(entry.name())) {
        Pile pile = new Pile(holder, entry.name());
        piles.stream()
            .filter(other -> components.rule(other).group().equals(components.rule(pile).group()))
            .forEach(given::add);
        names.items(entry.value()).forEach(item -> problems.attempt(() -> add(pile, item)));
      } else if (counters.contains(entry.name())) {
        problems.attempt(
            () -> setCounter(holder, components.kind(entry.name()).orElseThrow(), entry.value()));
      }
    }
    for (Pile pile : piles) {
      int limit = components.rule(pile).access().limit();
      int size = draft.size(pile);
      if (size > limit) {
        throw side.require(pile.name())
            .error(
                "%s has %s cards, but holds at most %s. Remove %s."
                    .formatted(pile, size, limit, size - limit));
      }
    }
  }

  /** Where a holder's counter lies. A team's may be given under any of its players. */
  private Optional<Pile> counterBoard(@Nullable PlayerId holder, CardKind kind) {
    return components.startingPiles(kind).stream()
        .filter(
            board ->
                board.holder() == holder
                    || (holder != null
                        && board.holder() != null
                        && components.counter(kind.id()).ofTeam()
                        && components.team(holder).includes(board.holder())))
        .findFirst();
  }

  private void setCounter(@Nullable PlayerId holder, CardKind kind, Node value) {
    Pile board = counterBoard(holder, kind).orElseThrow();
    if (whole && value instanceof Node.Sequence && value.items().isEmpty()) {
      draft.leaveAsListed(board, kind);
      return;
    }
    Card counter =
        Card.of(kind)
            .withValue(CounterValues.read(components.counter(kind.id()), kind.range(), value));
    if (!draft.cards(board).contains(counter)) {
      lay(board, counter, value);
    }
  }

  private void add(Pile pile, Node item) {
    WrittenCard written = WrittenCard.read(item, names, components, problems);
    Card card = withDetails(written, pile);
    if (card.kind().isMarker() && !pile.is(Zone.BOARD)) {
      throw item.error(card.id() + " is a marker, so it belongs at the end of a board");
    } else if (card.isChanged()
        && !card.kind().isMarker()
        && !components.rule(pile).access().keepsValues()) {
      throw item.error(
          "a card in a %s can't have a changed value. Write just %s."
              .formatted(pile.name(), card.id()));
    } else if (!card.numbers().isEmpty()
        && (card.kind().isMarker() || !components.rule(pile).access().keepsValues())) {
      throw item.error(
          "only a card on a board can have its %s changed. Write just %s."
              .formatted(String.join(" and ", card.numbers().keySet()), card.id()));
    }
    if (written.details().get(WrittenCard.OWNER).filter(Notation::isNobody).isPresent()) {
      draft.noteUnplayed(pile);
    }
    links.note(card, written);
    lay(pile, card, item);
  }

  private void lay(Pile pile, Card card, Node item) {
    draft.cards(pile).add(card);
    if (!whole) {
      startingCards.take(pile, card).ifPresent(reason -> problems.add(item.spot().problem(reason)));
    }
  }

  /** All but its links. */
  private Card withDetails(WrittenCard written, Pile pile) {
    Fields details = written.details();
    Card card = written.card();
    boolean faceDown = details.read(WrittenCard.FACE_DOWN, Node::truth, false);
    PlayerSet usual =
        WrittenCard.isKnownToHolder(faceDown, pile, components)
            ? PlayerSet.of(Objects.requireNonNull(pile.holder()))
            : PlayerSet.NOBODY;
    PlayerId owner =
        details
            .get(WrittenCard.OWNER)
            .filter(who -> !Notation.isNobody(who))
            .map(who -> Notation.player(who, components))
            .filter(player -> player != pile.holder())
            .orElse(null);
    if (owner != null && components.rule(pile).like() != Zone.BOARD) {
      throw details
          .require(WrittenCard.OWNER)
          .error("only a card on a board has an owner other than its holder");
    }
    Map<String, Integer> changed = new HashMap<>(written.numbers());
    changed
        .entrySet()
        .removeIf(
            number ->
                number.getValue()
                    == components.cardNumber(number.getKey()).orElseThrow().printedOn(card.kind()));
    return new Card(
        card.kind(),
        card.value(),
        details
            .get(WrittenCard.SEEN_BY)
            .map(who -> Notation.players(who, components))
            .orElse(usual),
        null,
        faceDown,
        owner,
        changed,
        List.of());
  }

  /**
   * Gives each hand that is left out as many cards as set-up does, from a deck. At any but a basic
   * table, that goes for every other pile too.
   */
  private void dealAsSetUpDoes(long seed) {
    List<Pile> open =
        components.piles().stream()
            .filter(
                pile ->
                    !given.contains(pile)
                        && (components.isBasic() ? pile.is(Zone.HAND) : !pile.is(Zone.DECK)))
            .toList();
    if (open.isEmpty()) {
      return;
    }
    Game setUp = Game.from(rules, components.unpacked(), seed, Horizon.TURN_END, null);
    Dice dice = new Dice(seed);
    while (setUp.isWaiting()) {
      setUp.answer(dice.below(setUp.answerCount()));
    }
    for (Pile pile : open) {
      List<Card> own = draft.cards(Pile.of(pile.holder(), Zone.DECK));
      List<Card> deck =
          own.isEmpty() && !components.isBasic() ? draft.cards(Pile.of(null, Zone.DECK)) : own;
      List<Card> dealt = setUp.table().row(pile);
      for (int size = draft.size(pile); size < dealt.size() && !deck.isEmpty(); size++) {
        Card card = deck.remove(0);
        draft
            .cards(pile)
            .add(
                new Card(
                    card.kind(),
                    card.value(),
                    card.knownTo(),
                    null,
                    dealt.get(size).faceDown(),
                    null));
      }
    }
  }
}
