package quint.presenter.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.Internals;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.TableSnapshot;

/** A table that follows a game's events at a viewer's pace, one {@link Beat} at a time. */
public final class BeatQueue {
  private final Rules rules;
  private final Deque<Event> queue = new ArrayDeque<>();
  private final BeatCutter cutter;
  private Table table;
  private UnderwayTracker underway;
  private LastMoves lastMoves;
  private Narrator narrator = new Narrator();
  private PlayerId side = PlayerId.PLAYER1;
  private Sight sight = Sight.ALL;
  private Set<PlayerId> acting = Set.of();
  private @Nullable TableSnapshot snapshot;
  private @Nullable Map<String, Integer> deck;

  /** Whether the active player has been asked anything in this turn. */
  private boolean asked;

  /**
   * Whether the rules have picked a card for somebody at the screen, who then needs time to see it.
   */
  private boolean forced;

  /** Starts at an empty table, and shows everything. */
  public BeatQueue(Rules rules) {
    this.rules = rules;
    this.cutter = new BeatCutter(rules.components());
    this.table = Table.builder(rules.components()).turn(0).build();
    this.underway = new UnderwayTracker(table);
    this.lastMoves = new LastMoves(rules.components(), table.activePlayer());
  }

  /** Sets who sits at the near side, and how much is shown. */
  void setSight(PlayerId near, Sight shown) {
    side = near;
    sight = shown;
    deck = null;
    snapshot = null;
  }

  /** Sets what the players are called. */
  public void setNarrator(Narrator names) {
    narrator = names;
    snapshot = null;
  }

  /** Names the players whose moves need no time to be followed. */
  public void setActing(Set<PlayerId> players) {
    acting = Set.copyOf(players);
  }

  /** Jumps to a whole table, dropping any events that wait. */
  public void jumpTo(Table whole) {
    queue.clear();
    asked = false;
    forced = false;
    underway = new UnderwayTracker(whole);
    lastMoves = new LastMoves(rules.components(), whole.activePlayer());
    moveTo(whole);
  }

  /** The same for the end of a game so far, whose last turn tells what is underway. */
  void jumpTo(Transcript game) {
    jumpTo(game.table());
    lastMoves = LastMoves.of(game);
    List<Event> events = game.events();
    int first = events.size();
    while (first > 0 && !(events.get(first - 1) instanceof Event.EndTurn)) {
      first--;
    }
    if (!rules.components().isBasic() && first < events.size()) {
      underway = new UnderwayTracker(game.upTo(first).table());
      events.subList(first, events.size()).forEach(underway::follow);
    }
  }

  /** The card for which a game that has been shown so far now asks, if that can be told. */
  Optional<Place> askingCard(Game game) {
    ChoiceStep.Purpose purpose = Internals.INTERNALS.interpreter(game).purpose();
    if (purpose == ChoiceStep.Purpose.ACTION) {
      underway.settle();
      snapshot = null;
    }
    return purpose == ChoiceStep.Purpose.CHOICE
        ? underway.askingCard(game.prompt())
        : Optional.empty();
  }

  /** Queues events after those that already wait. */
  public void add(List<Event> events) {
    queue.addAll(events);
  }

  /** The table as far as the beats have been taken, as it is shown. */
  public TableSnapshot snapshot() {
    if (snapshot == null) {
      snapshot =
          new Snapshots(rules, table, sight, side, narrator)
              .take(
                  underway.underway(), acting.contains(side) ? lastMoves.seenBy(side) : List.of());
    }
    return snapshot;
  }

  /** See {@link GameView#deck}. */
  Map<String, Integer> deck() {
    if (deck == null) {
      deck = sight == Sight.SIDE ? Snapshots.deck(table, side) : Map.of();
    }
    return deck;
  }

  /** Takes the next beat, unless there are no more. */
  public Optional<Beat> next() {
    while (!queue.isEmpty() && isSilent(queue.element())) {
      follow(queue.element());
      moveTo(table.after(queue.remove()));
    }
    if (queue.isEmpty()) {
      return Optional.empty();
    }
    List<Event> events = cutter.take(queue);
    events.forEach(this::follow);
    Table before = table;
    moveTo(before.after(events));
    return Optional.of(beat(before, events));
  }

  PlayerId side() {
    return side;
  }

  /** The whole table, hidden cards included. */
  Table table() {
    return table;
  }

  /** The number of events that wait. */
  int waiting() {
    return queue.size();
  }

  /** Passes over all the beats that wait. */
  void skip() {
    if (!queue.isEmpty()) {
      queue.forEach(this::follow);
      moveTo(table.after(List.copyOf(queue)));
      queue.clear();
    }
  }

  /** That somebody elsewhere had no action left would tell on their hand. */
  private boolean isSilent(Event event) {
    return cutter.isSilent(event)
        || (event instanceof Event.Choose choice
            && BeatCutter.isForcedEnd(choice)
            && !(acting.contains(choice.by()) && choice.by() == side));
  }

  private void moveTo(Table whole) {
    table = whole;
    deck = null;
    snapshot = null;
  }

  private void follow(Event event) {
    underway.follow(event);
    lastMoves.follow(event);
    if (event instanceof Event.EndTurn) {
      asked = false;
      forced = false;
    } else if (event instanceof Event.Choose choice && acting.contains(choice.by())) {
      asked |= choice.manner() == Event.Manner.ASKED;
      forced = !asked && (forced || isForcedCard(choice));
    }
  }

  private boolean isForcedCard(Event.Choose choice) {
    return choice.manner() == Event.Manner.FORCED
        && choice.answer() instanceof Answer.Pick
        && !rules.components().isBasic();
  }

  private Beat beat(Table before, List<Event> events) {
    Event last = events.get(events.size() - 1);
    Beat.Kind kind = cutter.kind(events);
    boolean quick = acting.contains(before.activePlayer()) && !forced;
    Place picked = null;
    Card featured = null;
    PlayerId goal = null;
    PlayerId player = null;
    String text = "";
    if (last instanceof Event.MoveCard move && kind == Beat.Kind.TRICK) {
      quick = false;
      player = cutter.taker(move).orElseThrow();
      text = say(before, player.title() + " takes the trick");
    } else if (last instanceof Event.MoveCard move) {
      featured = kind == Beat.Kind.PLAY && move.to() != null ? snapshot().card(move.to()) : null;
      player = kind == Beat.Kind.DEAL || kind == Beat.Kind.SHUFFLE ? null : mover(move);
      // After a secret choice, everybody plays in one player's turn.
      quick &=
          kind != Beat.Kind.PLAY
              || player == null
              || acting.contains(player)
              || rules.components().isBasic();
      quick |= kind != Beat.Kind.PLAY && move.cause() == null;
    } else if (last instanceof Event.ChangeValue change && kind == Beat.Kind.END_ROUND) {
      quick = !ScoreKeeper.keepsScore(rules) || !BeatCutter.deals(queue);
      text = quick ? "" : "End of round " + change.from();
    } else if (last instanceof Event.ChangeValue change) {
      kind =
          snapshot().card(change.at()).isHidden() && change.number() == null
              ? Beat.Kind.RAISE
              : kind;
    } else if (last instanceof Event.Choose choice) {
      player = choice.by();
      picked = picked(choice, before);
      featured = kind == Beat.Kind.REVEAL && picked != null ? shown(picked) : null;
      quick = isQuick(choice, picked);
      if (BeatCutter.isForcedEnd(choice)) {
        quick = false;
        text = "There is nothing left to do, so the turn ends";
      } else if (forced && isForcedCard(choice) && player == side && sight == Sight.SIDE) {
        text = say(before, player.title() + " has no other choice");
      }
    } else if (last instanceof Event.EndGame end && end.ending() == Event.Ending.GOAL) {
      goal = end.result().winners().players().stream().findFirst().orElse(null);
    }
    if (events.get(0) instanceof Event.Choose said
        && BeatCutter.isLine(said)
        && sight.of(said, before, side).equals(said)) {
      text =
          narrator.tell(before, List.of(said)).stream().map(Sentence::text).findFirst().orElse("");
    }
    return new Beat(
        kind, quick, moves(before, events), picked, featured, goal, player, text, snapshot());
  }

  /** Beyond a basic table, that somebody else had no choice would tell on their hand. */
  private boolean isQuick(Event.Choose choice, @Nullable Place picked) {
    boolean own = acting.contains(choice.by());
    if (rules.components().isBasic()) {
      return own
          || choice.manner() == Event.Manner.FORCED
          || choice.answer() instanceof Answer.Slot;
    }
    return choice.manner() != Event.Manner.SHOWN
        && (own ? !(forced && isForcedCard(choice)) : picked == null);
  }

  /** A line about a player, with their name or "you" in place of their title. */
  private String say(Table before, String line) {
    Event said =
        new Event.Choose(
            side, Event.Manner.SHOWN, new Answer.Option(line), rules.components().everyone());
    return narrator.tell(before, List.of(said)).get(0).text();
  }

  /** Where a pick was, unless all that is shown of it is its pile. */
  private @Nullable Place picked(Event.Choose choice, Table before) {
    if (!(sight.of(choice, before, side) instanceof Event.Choose seen
        && seen.answer() instanceof Answer.Pick pick)) {
      return null;
    }
    Pile pile = pick.place().pile();
    boolean blurred =
        choice.manner() != Event.Manner.SHOWN
            && pick.card().equals(CardKind.HIDDEN.id())
            && !(choice.answer() instanceof Answer.Pick made
                && made.card().equals(CardKind.HIDDEN.id()))
            && !rules
                .components()
                .rule(pile)
                .isVisible(sight == Sight.SIDE ? pile.holder() : null, side);
    return blurred ? null : pick.place();
  }

  /** A card that is shown has its face for this beat, even where it is drawn as a back. */
  private Card shown(Place place) {
    Card drawn = snapshot().card(place);
    return drawn.isHidden() ? sight.of(table, side).card(place) : drawn;
  }

  private static @Nullable PlayerId mover(Event.MoveCard move) {
    return Stream.of(move.from(), move.to())
        .filter(Objects::nonNull)
        .map(Place::holder)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private List<Beat.CardMove> moves(Table before, List<Event> events) {
    List<Beat.CardMove> moves = new ArrayList<>();
    Table now = before;
    for (Event event : events) {
      if (event instanceof Event.MoveCard move && move.reason() == Event.Reason.SHUFFLE) {
        // The true places would give the new order away.
        moves.add(new Beat.CardMove(top(move.from()), top(move.to()), null));
        continue;
      } else if (event instanceof Event.MoveCard
          && sight.of(event, now, side) instanceof Event.MoveCard move) {
        Card created =
            move.from() == null
                ? rules.components().kind(move.card()).map(Card::of).orElse(null)
                : null;
        moves.add(new Beat.CardMove(move.from(), move.to(), created));
      }
      now = now.after(event);
    }
    return moves;
  }

  private static @Nullable Place top(@Nullable Place place) {
    return place == null ? null : place.pile().at(0);
  }
}
