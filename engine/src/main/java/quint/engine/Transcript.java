package quint.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.EventLog;
import quint.engine.internal.TranscriptBuilder;

/**
 * A game so far: rules, seed, start table and events. Its events are always ones that the rules
 * produce, though they may stop anywhere, even between the two moves of a swap. Immutable.
 */
public final class Transcript {
  private final Rules rules;
  private final long seed;
  private final Table start;
  private final List<Event> events;

  private final @Nullable Noted lastNote;

  /** A note, and those before it. Games that go on from one another share them. */
  private record Noted(int at, BotNote note, @Nullable Noted earlier) {}

  private Transcript(
      Rules rules, long seed, Table start, List<Event> events, @Nullable Noted lastNote) {
    this.lastNote = lastNote;
    this.rules = rules;
    this.seed = seed;
    this.start = start;
    this.events = EventLog.immutable(events);
  }

  /** A game that has yet to be set up. */
  public static Transcript newGame(Rules rules, long seed) {
    return from(rules, rules.unpacked(), seed);
  }

  /** A game whose table is at the start of a turn, or at turn 0 to be set up. */
  public static Transcript from(Rules rules, Table start, long seed) {
    return new Transcript(rules, seed, start, List.of(), null);
  }

  /** The rules that produce its events. */
  public Rules rules() {
    return rules;
  }

  /** What every shuffle and roll follows from. It is a secret from the seats. */
  public long seed() {
    return seed;
  }

  /** The table before the first event. */
  public Table start() {
    return start;
  }

  /** All that has happened, hidden cards included. */
  public List<Event> events() {
    return events;
  }

  /** What bots have said about their answers, by the index of each answer's event. */
  public SortedMap<Integer, BotNote> notes() {
    SortedMap<Integer, BotNote> notes = new TreeMap<>();
    for (Noted each = lastNote; each != null; each = each.earlier()) {
      notes.put(each.at(), each.note());
    }
    return Collections.unmodifiableSortedMap(notes);
  }

  Transcript noted(int at, BotNote note) {
    if (at > events.size() || at <= (lastNote == null ? -1 : lastNote.at())) {
      throw new IllegalArgumentException("a note can't be added at event " + at);
    }
    return new Transcript(rules, seed, start, events, new Noted(at, note, lastNote));
  }

  /** The table after the last event. */
  public Table table() {
    return start.after(events);
  }

  /** The first {@code count} events only. */
  public Transcript upTo(int count) {
    return with(events.subList(0, count));
  }

  /**
   * This transcript and more events, which are checked by running the rules over the whole log.
   *
   * @throws ImpossibleEvent at the first event that the rules do not produce
   */
  public Transcript followedBy(List<Event> more) {
    TranscriptBuilder longer = new Replay(this).extended();
    more.forEach(longer::add);
    return longer.build();
  }

  /** This transcript with the events that follow by themselves, up to a prompt or the end. */
  public Transcript settled() {
    Replay replay = new Replay(this);
    replay.run();
    return plus(replay.beyond());
  }

  /**
   * This transcript after one more answer, settled. It replays the game, so it is not for search.
   *
   * @throws Refusal if there is no such answer
   */
  public Transcript answered(int index) {
    Replay replay = new Replay(this);
    replay.run().answer(index);
    return plus(replay.beyond());
  }

  /** The game after these events, run on to its next prompt. */
  public Game game() {
    return game(Horizon.GAME_END, null);
  }

  /**
   * The game after these events, run on to its next prompt or to a horizon in the turn of {@link
   * #table}. The recorder is told everything from the start.
   */
  public Game game(Horizon horizon, @Nullable Recorder recorder) {
    Game game = new Replay(this).stoppingAt(horizon).telling(recorder).run();
    game.recordTo(recorder);
    return game;
  }

  /** Every prompt that a seat has answered, in order. */
  public List<Decision> decisions() {
    List<Decision> decisions = new ArrayList<>();
    new Replay(this).visiting((game, decision) -> decisions.add(decision)).run();
    return decisions;
  }

  /** What a seat has answered in the turn that {@link #game} is in: see {@link Seat#resume}. */
  public List<Answered> earlierThisTurn(PlayerId player) {
    if (events.isEmpty()) {
      return List.of();
    }
    int turn = table().turn();
    List<Answered> earlier = new ArrayList<>();
    Game end =
        new Replay(this)
            .visiting(
                (game, decision) -> {
                  if (decision.turn() == turn && decision.chooser() == player) {
                    earlier.add(new Answered(game.view(player), decision.answer()));
                  }
                })
            .run();
    return end.turn() == turn ? earlier : List.of();
  }

  /** The same, for one of two players. */
  public List<Answered> earlierThisTurn(Player player) {
    return earlierThisTurn(PlayerId.of(player));
  }

  private Transcript plus(List<Event> more) {
    EventLog log = new EventLog(events);
    more.forEach(log::add);
    return with(log.snapshot());
  }

  Transcript with(List<Event> replaced) {
    Noted kept = lastNote;
    while (kept != null && kept.at() >= replaced.size()) {
      kept = kept.earlier();
    }
    return new Transcript(rules, seed, start, replaced, kept);
  }

  /**
   * One answered prompt.
   *
   * @param at the number of events before it, so {@code upTo(at)} waits at this prompt
   * @param answer the index of the answer
   */
  public record Decision(int at, int turn, PlayerId chooser, int answer) {
    /** A decision in a game for two. */
    public Decision(int at, int turn, Player player, int answer) {
      this(at, turn, PlayerId.of(player), answer);
    }

    /** The {@link #chooser} in a game for two. */
    public Player player() {
      return chooser.asPlayer();
    }
  }
}
