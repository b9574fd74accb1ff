package quint.studio.internal.check;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import quint.ai.internal.Strategies;
import quint.effects.internal.steps.choices.ActionSteps;
import quint.effects.internal.words.English;
import quint.engine.Answer;
import quint.engine.BrokenRules;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Origin;
import quint.engine.Recorder;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.internal.program.ChoiceStep;
import quint.studio.internal.balance.RepetitionDetector;

/**
 * Plays a pack with random answers, and notes which of its cards and steps take part. At any but a
 * basic table every fourth game is classic's, since a hand that is played at random is seldom won.
 * With free-order turns only the last two are, since those take long to think out.
 */
final class RandomGames implements Recorder {
  private static final int GAMES = 300;

  /** The work that one of classic's answers counts as. */
  private static final int THOUGHT = 2_000;

  /** Counted in steps and events, so that a pack with huge decks or endless games is quick too. */
  private static final int WORK = 3_000_000;

  private static final int CARDS_HASHED_FOR_A_STEP = 20;

  /** Even a full sample may still turn up this many rare cards and steps in its later half. */
  private static final int LATE_FINDS = 10;

  private static final int STEPS_KEPT = 50;

  private final List<Transcript> seatings;
  private Rules rules;
  private final Set<Origin> reached = new HashSet<>();
  private final Set<Origin> changedAValue = new HashSet<>();
  private final Set<Origin> endlessLoops = new LinkedHashSet<>();
  private final Set<String> cards = new HashSet<>();
  private final Deque<Origin> latest = new ArrayDeque<>();
  private final Set<String> stalling = new TreeSet<>();
  private final List<Event> thisTurn = new ArrayList<>();

  /** Before each game, how many cards and steps had taken part. */
  private final List<Integer> coverageBefore = new ArrayList<>();

  private final EndlessActions actions = new EndlessActions();
  private final Set<String> responses = new HashSet<>();
  private final boolean freeOrder;
  private Table turnStart;
  private RepetitionDetector loops = new RepetitionDetector();
  private int stalled;
  private int cardsInGame;
  private long work;
  private long questions;
  private int finished;
  private int won;
  private int timedOut;
  private final int budget;

  /** Unwinds a game that runs on without asking anything. */
  private static final class OutOfWork extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /**
   * Games that take their share of the work, if it is divided among several numbers of players.
   * They go round the seatings, which differ only in their decks.
   */
  RandomGames(List<Rules> seatings, int shares) {
    this(shares, seatings.stream().map(rules -> Transcript.newGame(rules, 0)).toList());
  }

  /** The same, for games that start from tables of their own. */
  RandomGames(int shares, List<Transcript> seatings) {
    this.budget = WORK / shares;
    this.seatings = seatings;
    this.rules = seatings.get(0).rules();
    this.turnStart = seatings.get(0).start();
    this.freeOrder =
        INTERNALS.program(rules).origins().stream()
            .anyMatch(step -> step.step().equals(ActionSteps.TAKE.name()));
  }

  /** Throws {@link BrokenRules} at the first game that the rules can't finish. */
  void play() {
    try {
      while (finished < wanted()) {
        coverageBefore.add(coverage());
        won += Objects.requireNonNull(play(finished).result()).winners().isEmpty() ? 0 : 1;
        finished++;
      }
    } catch (OutOfWork enough) {
      // The games so far are the sample.
    }
  }

  /** A free-order turn has many questions, so fewer games try as much. */
  private int wanted() {
    return freeOrder ? GAMES / 2 : GAMES;
  }

  private Game play(long seed) {
    Transcript seating = seatings.get((int) (seed % seatings.size()));
    rules = seating.rules();
    Components box = rules.components();
    cardsInGame = box.piles().stream().mapToInt(pile -> seating.start().cards(pile).size()).sum();
    List<Strategy> thinkers =
        box.players().stream()
            .filter(player -> !box.isBasic() && (freeOrder ? seed >= wanted() - 2 : seed % 4 == 1))
            .map(player -> Strategies.unlearned(seed + player.ordinal()))
            .toList();
    turnStart = seating.start();
    thisTurn.clear();
    loops = new RepetitionDetector();
    Dice dice = new Dice(seed);
    Game game = Game.from(rules, turnStart, seed, Horizon.GAME_END, this);
    Set<Long> states = new HashSet<>();
    while (game.isWaiting()) {
      if (game.decision() == 0) {
        states.clear();
      }
      if (!states.add(INTERNALS.interpreter(game).fingerprint())
          && (!freeOrder || isAction(game))) {
        endlessLoops.add(latest.getFirst());
      }
      questions++;
      spend(1 + cardsInGame / CARDS_HASHED_FOR_A_STEP);
      spend(thinkers.isEmpty() ? 0 : THOUGHT);
      long searched = INTERNALS.interpreter(game).extraSteps();
      if (isAction(game)) {
        spend(Math.min(actions.tryAt(game, new Dice(questions)), THOUGHT));
      }
      int answer =
          thinkers.isEmpty()
              ? randomAnswer(game, dice)
              : thinkers.get(game.askedPlayer().ordinal()).choose(game.view(game.askedPlayer()));
      if (purpose(game) == ChoiceStep.Purpose.RESPONSE
          && game.prompt().answers().get(answer) instanceof Answer.Pick pick) {
        responses.add(pick.card());
      }
      game.answer(answer);
      spend(box.isBasic() ? 0 : (int) (INTERNALS.interpreter(game).extraSteps() - searched));
    }
    return game;
  }

  /**
   * Ending a turn at once would leave most of a game untried, so that must come up twice running.
   */
  private static int randomAnswer(Game game, Dice dice) {
    int answer = dice.below(game.answerCount());
    return isAction(game) && answer == game.answerCount() - 1
        ? dice.below(game.answerCount())
        : answer;
  }

  private static boolean isAction(Game game) {
    return purpose(game) == ChoiceStep.Purpose.ACTION;
  }

  private static ChoiceStep.Purpose purpose(Game game) {
    return INTERNALS.interpreter(game).purpose();
  }

  @Override
  public void event(Event event) {
    if (event instanceof Event.MoveCard move && move.reason() != Event.Reason.SHUFFLE) {
      cards.add(move.card());
      cardsInGame += (move.from() == null ? 1 : 0) - (move.to() == null ? 1 : 0);
    } else if (event instanceof Event.ChangeValue change && change.number() == null) {
      recordValueChange(change);
    }
    timedOut +=
        event instanceof Event.EndGame end && end.ending() == Event.Ending.TURN_LIMIT ? 1 : 0;
    watchForStalls(event);
    spend(1);
  }

  /** Triggers may run between a step's start and its change. Resets and countdowns have no step. */
  private void recordValueChange(Event.ChangeValue change) {
    CardKind kind = rules.components().kind(change.card()).orElseThrow();
    boolean mayBeBookkeeping = change.to() == kind.value() || kind.role() == CardKind.Role.EFFECT;
    latest.stream()
        .limit(mayBeBookkeeping ? 1 : STEPS_KEPT)
        .filter(RandomGames::isAboutValues)
        .findFirst()
        .ifPresent(changedAValue::add);
  }

  private void watchForStalls(Event event) {
    thisTurn.add(event);
    if (event instanceof Event.MoveCard move && move.reason() == Event.Reason.PLAY) {
      loops.played(move.card());
    } else if (event instanceof Event.EndTurn) {
      turnStart = turnStart.after(thisTurn);
      thisTurn.clear();
      loops.turnStarts(turnStart);
      spend(cardsInGame / CARDS_HASHED_FOR_A_STEP);
    } else if (event instanceof Event.EndGame end
        && end.ending() == Event.Ending.TURN_LIMIT
        && loops.found()) {
      if (stalled++ == 0) {
        stalling.addAll(loops.cards());
      }
      stalling.retainAll(loops.cards());
    }
  }

  @Override
  public void step(Origin origin) {
    reached.add(origin);
    latest.addFirst(origin);
    if (latest.size() > STEPS_KEPT) {
      latest.removeLast();
    }
    spend(1);
  }

  private void spend(int amount) {
    work += amount;
    if (work > budget) {
      throw new OutOfWork();
    }
  }

  int finished() {
    return finished;
  }

  /**
   * Whether the later games reached next to nothing new. Until then, a card or step that was not
   * reached may only be rare.
   */
  boolean isConclusive() {
    int late = coverage() - coverageBefore.get(finished / 2);
    return finished >= 2 * seatings.size() - 1 && late <= (finished == wanted() ? LATE_FINDS : 0);
  }

  private int coverage() {
    return cards.size() + reached.size() + changedAValue.size() + responses.size();
  }

  /** How many games the turn limit ended. */
  int timedOut() {
    return timedOut;
  }

  int won() {
    return won;
  }

  /** How many games came back to the same boards and hands, and then ran to the turn limit. */
  int stalled() {
    return stalled;
  }

  /** The ids of the cards that were played in the loop of every stalled game. */
  Set<String> stalling() {
    return stalling;
  }

  long questions() {
    return questions;
  }

  Set<Origin> reached() {
    return reached;
  }

  /** The steps for changing values that ran and never changed one, in the order of their lines. */
  List<Origin> changedNothing() {
    return reached.stream()
        .filter(step -> isAboutValues(step) && !changedAValue.contains(step))
        .sorted(
            Comparator.comparing(Origin::file)
                .thenComparing(Origin::line)
                .thenComparing(Origin::column))
        .toList();
  }

  private static boolean isAboutValues(Origin step) {
    return step.step().equals("change-value") || step.step().equals("set-value");
  }

  /** The questions that a turn came back to, with the whole game just as it had been. */
  Set<Origin> endlessLoops() {
    return endlessLoops;
  }

  /** See {@link EndlessActions#found}. */
  Map<String, List<Origin>> endlessActions() {
    return actions.found();
  }

  boolean hasResponded(CardKind kind) {
    return responses.contains(kind.id());
  }

  /** The newest first. */
  List<Origin> latestSteps() {
    return List.copyOf(latest);
  }

  /** Whether a card of this kind ever lay on a board at the start, or moved but by a shuffle. */
  boolean tookPart(CardKind kind) {
    return cards.contains(kind.id()) || (kind.copies() > 0 && kind.startsIn() == Zone.BOARD);
  }

  @Override
  public String toString() {
    return English.count(finished, "random game");
  }
}
