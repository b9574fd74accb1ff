package quint.engine.internal.program;

import org.jspecify.annotations.Nullable;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Result;
import quint.engine.Table;

/**
 * All that a step or an expression can ask of the game that runs it. A step keeps nothing itself:
 * its results go in the locals of its ability, and its lists on the stack above them.
 */
public interface StepContext {
  /** How many choices one ability may depend on at once. Each has a bit. */
  int MAX_CHOICES = 29;

  /** Added to a card's number on the stack, so that a view can tell it from other numbers. */
  int CARD_MARK = 1 << 30;

  static int cellOf(int card) {
    return card + CARD_MARK;
  }

  static int cardOf(int cell) {
    return cell - CARD_MARK;
  }

  // Reading the game

  Program program();

  ReadOnlyTable table();

  /** An immutable copy of the table, for a plug-in. */
  Table snapshot(Components components);

  /** A card's value with its bonuses. */
  int value(int card);

  /** A number below the bound, which depends only on the seed, the turn and its earlier rolls. */
  int roll(int bound);

  // Whose ability this is

  /** The player whom the script calls "my". */
  int me();

  /** The card whose ability is running, or none. */
  int self();

  /** The id of that card for an event: see {@link Event.MoveCard#cause}. */
  @Nullable String cause();

  /** Changes {@link #me} and {@link #self} until the ability ends. */
  void actAs(int player, int card);

  /** Evaluates a formula in which "my" means this player. */
  default int evaluateAs(int player, Formula formula) {
    int before = me();
    actAs(player, self());
    int result = formula.of(this);
    actAs(before, self());
    return result;
  }

  // What filters are looking at

  /** The card, or the player, that the innermost filter is looking at. */
  int subject();

  void setSubject(int card);

  /** The subject of the filter around that one. */
  int outerSubject();

  void setOuterSubject(int card);

  /**
   * Where on the stack the list lies that a condition on a set is looking at: a count, then cards.
   */
  int set();

  void setSet(int list);

  // Locals and the stack

  int local(int index);

  void setLocal(int index, int cell);

  default int localCard(int index) {
    return cardOf(local(index));
  }

  default void setLocalCard(int index, int card) {
    setLocal(index, cellOf(card));
  }

  /** A local of the turn's own steps, which any ability can reach. */
  int turnLocal(int index);

  void setTurnLocal(int index, int cell);

  /** Where the next cell will be pushed. */
  int top();

  /** Drops the cells from this one up. */
  void dropTo(int height);

  int cell(int at);

  void setCell(int at, int cell);

  default int cardAt(int at) {
    return cardOf(cell(at));
  }

  void push(int cell);

  default void pushCard(int card) {
    push(cellOf(card));
  }

  /** Pushes all the cards of a pile, in order. */
  void pushPile(int pile);

  /** Pushes the cards that a player has played in this turn, the earliest first. */
  void pushPlays(int player);

  /** Remembers until the turn ends that "my" player has played a card. */
  void notePlay(int card);

  /** Remembers until then that "my" player has used an ability, from 1, of {@link #self}. */
  void noteUse(int ability);

  boolean isUsed(int ability);

  /** Remembers that the running ability aims at a card, until that next leaves its pile. */
  void noteAim(int card);

  boolean isStillAimedAt(int card);

  // Cards that have left the boards

  /** Remembers how a card is now, if it is on a board, until the running ability ends. */
  void noteDeparture(int card);

  /** Ends that sooner. */
  void forgetDepartures();

  /**
   * How a card last was, if it is off the boards and the running ability or trigger is to read it
   * so.
   */
  @Nullable LastKnown lastKnown(int card);

  /** Pushes the cards to which one has a link, or that have one to it, or that last had. */
  void pushLinked(int card, CardLink link, boolean backwards);

  // Choices

  /** Offers the cells from {@code first} up to a player. With fewer than two, nobody is asked. */
  @Nullable Step ask(ChoiceStep choice, int first, int chooser);

  /** Until {@link #endSecretChoices}, nobody sees another's answers. No card may move meanwhile. */
  void beginSecretChoices(Step first);

  void endSecretChoices();

  /** Who is being asked. */
  int chooser();

  /** Records whether the choices with these bits found something to choose. */
  void setFound(int bits, boolean found);

  /** Whether any of the choices with these bits found nothing. */
  boolean isMissing(int bits);

  // Changing the table

  /** Applies an event, and returns its card. Its triggers run when the present step is over. */
  int emit(Event event);

  /** Applies an event that is mere bookkeeping, and triggers nothing. */
  int emitQuietly(Event event);

  /** Moves a card within the game. The move must fit the table. A shuffle triggers nothing. */
  void emitMove(int card, int pile, int index, Event.Reason reason, boolean faceDown);

  /**
   * Moves a card face up, to an index or else the end, and resets its value if the pile keeps none.
   * Returns false, having done nothing, unless that is all there is to it: nothing hears or records
   * the move, the pile has room, and the card is in the game with nothing on it.
   */
  boolean moveAtOnce(int card, int pile, int index);

  /**
   * Shuffles the cards on top of the stack into a pile, whose own come first among them, with the
   * same result as moving each to a random place among those before it. Returns false, having done
   * nothing, unless those moves would go unnoticed and need no bookkeeping.
   */
  boolean shuffleAtOnce(int first, int pile);

  /**
   * Says that one of the table's piles has been shuffled. With all hands empty, that begins a deal.
   */
  void noteSharedShuffle();

  /** Gives a card a new value, which must fit it. If that is quiet, it triggers nothing. */
  void emitValue(int card, int value, boolean quiet);

  /** The same for one of its numbers. */
  void emitNumber(int card, int index, int value, boolean quiet);

  /** Makes or ends a link, which must fit the table. It triggers nothing. */
  void emitLink(int card, CardLink link, int other, boolean linked);

  /** Whether the table has changed since this was last asked. */
  boolean takeChanged();

  /** Whether the running ability's events are {@linkplain Event.MoveCard#told told} by a verb. */
  boolean isTold();

  void setTold(boolean told);

  /** Tells whoever counts plays that a card has just been played from a pile. */
  void reportPlay(int card, int from);

  /** Whether anybody reads the events. If not, those that change nothing need not be made. */
  boolean isRecorded();

  // Triggers

  /** Queues the triggers for something that is no event. The rest become a trigger's locals. */
  void announce(TriggerTime time, int what, int card, int from, int to, int detail, int cell);

  /**
   * Gives a new frame the event of the trigger that has called it, if that offers responses.
   * Otherwise its {@link Trigger#STARTED} stays 0.
   */
  void adoptEvent();

  /**
   * For a step that lets triggers run between its moves: it has already moved this card, which
   * therefore listens from the pile that it began in.
   */
  void movedEarlier(int card, int from);

  /** Whether another ability has moved one of the running trigger's cards since its event. */
  boolean hasMovedSinceEvent(int card);

  // What runs next

  /** Calls an ability, after which {@code then} runs. Returns its first step. */
  Step enter(Ability ability, int player, int card, Step then);

  /** Whether a player could begin an ability of a card now. */
  default boolean allows(Ability ability, int player, int card) {
    Formula possible = ability.possible();
    if (possible == null) {
      return true;
    }
    enter(ability, player, card, Step.RETURN);
    boolean allowed = possible.of(this) != 0;
    leave();
    return allowed;
  }

  /** Ends the running ability, and returns its caller's next step. */
  Step leave();

  /** Counts a piece of work within a step as a step, so that it can't go on for ever. */
  void spendStep();

  /** Whether a search wants this turn to stop where its move is judged. */
  boolean stopsAtVerdict();

  /** Ends the turn or set-up, and returns the next turn's first step unless the game stops. */
  @Nullable Step endTurn(int nextPlayer);

  void finish(Result result, Event.Ending ending);
}
