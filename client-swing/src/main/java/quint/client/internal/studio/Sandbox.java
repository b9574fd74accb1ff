package quint.client.internal.studio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quint.client.internal.editor.MutableTable;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Answer;
import quint.engine.BrokenRules;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Origin;
import quint.engine.Pile;
import quint.engine.Prompt;
import quint.engine.Recorder;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.saves.internal.position.PositionText;

/** A table on which the designer answers for every player, with a trace of what ran. */
final class Sandbox {

  private static final int LOOP_EVENTS = 200;

  private final List<Answer> answers = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private final List<@Nullable Origin> origins = new ArrayList<>();
  private Pack written;
  private Pack pack;
  private GameSetup setup = GameSetup.USUAL;
  private boolean arranged;
  private long seed = 1;
  private Table start;
  private @Nullable Game game;
  private String failure = "";

  Sandbox(Pack pack) {
    this.written = pack;
    this.pack = pack;
    this.start = dealt();
    replay();
  }

  /** The pack as its files have it. */
  Pack written() {
    return written;
  }

  /** The pack with the players and options that have been set here. */
  Pack pack() {
    return pack;
  }

  Table table() {
    return start.after(events);
  }

  List<Event> events() {
    return List.copyOf(events);
  }

  Transcript transcript() {
    return Transcript.from(pack.rules(), start, seed).followedBy(events);
  }

  boolean hasAnswers() {
    return !answers.isEmpty();
  }

  Optional<Prompt> prompt() {
    return Optional.ofNullable(game).filter(Game::isWaiting).map(Game::prompt);
  }

  /** What is being asked, or why nothing is. */
  String status() {
    Narrator narrator = new Narrator();
    Result result = table().result();
    Prompt prompt = prompt().orElse(null);
    if (prompt != null) {
      return narrator.name(prompt.chooser()) + ": " + narrator.question(table(), prompt);
    } else if (result == null) {
      return "Stopped: " + failure;
    }
    List<String> winners = result.winners().players().stream().map(narrator::name).toList();
    String verdict =
        winners.isEmpty()
            ? (result.isDraw() ? "A draw." : "Not won.")
            : String.join(" and ", winners) + (winners.size() == 1 ? " wins." : " win.");
    String scores = result.scores().stream().map(String::valueOf).collect(Collectors.joining(", "));
    return scores.isEmpty() ? verdict : verdict + " Scores: " + scores + ".";
  }

  List<String> labels() {
    return prompt()
        .map(prompt -> new Narrator().labels(table(), prompt, pack.rules()))
        .orElse(List.of());
  }

  /** A line for each event. */
  List<TracedEvent> trace() {
    List<TracedEvent> trace = new ArrayList<>();
    Table table = start;
    for (int at = 0; at < events.size(); at++) {
      trace.add(TracedEvent.of(table, events.get(at), origins.get(at)));
      table = table.after(events.get(at));
    }
    return trace;
  }

  void answer(int index) {
    answers.add(prompt().orElseThrow().answers().get(index));
    give(index);
  }

  void undo() {
    if (hasAnswers()) {
      answers.remove(answers.size() - 1);
      replay();
    }
  }

  void deal() {
    seed++;
    arranged = false;
    restart(dealt());
  }

  /**
   * Changes the players, their decks or some options, from now on.
   *
   * @throws Refusal if the pack does not allow them
   */
  void setUp(GameSetup changes) {
    Pack changed = pack.with(changes);
    Map<String, String> options = new HashMap<>(setup.options());
    options.putAll(changes.options());
    setup = new GameSetup(changes.players() == 0 ? setup.players() : changes.players(), options);
    arranged &= changed.setup().decks().equals(pack.setup().decks());
    use(changed);
  }

  /** Plays the same answers under a changed pack, for as long as they still fit. */
  void reload(Pack changed) {
    written = changed;
    try {
      Pack set = changed.with(setup);
      List<Deck> decks =
          pack.setup().decks().stream()
              .map(deck -> changed.deck(deck.id()))
              .takeWhile(Optional::isPresent)
              .map(Optional::orElseThrow)
              .limit(set.setup().players())
              .toList();
      use(set.with(GameSetup.ofDecks(decks)));
    } catch (Refusal | BadInput noLongerAllowed) {
      setup = GameSetup.USUAL;
      use(changed);
    }
  }

  /** Unless the designer has arranged it, a table that phases deal follows their scripts too. */
  private void use(Pack changed) {
    pack = changed;
    Components components = changed.rules().components();
    try {
      boolean keeps = (arranged || components.isBasic()) && MutableTable.fits(start, components);
      start = keeps ? new MutableTable(start).useCardsOf(components).build() : dealt();
      arranged &= keeps;
    } catch (Refusal noLongerFits) {
      start = dealt();
      arranged = false;
      answers.clear();
    }
    replay();
  }

  /**
   * Starts the present turn again with one more card, which comes from a deck if one has it.
   *
   * @throws Refusal if it can't go there
   */
  void put(CardKind kind, Pile pile) {
    restart(turnStart().summon(kind, pile).build());
    arranged = true;
  }

  /** Starts the turn again with a pile's cards under the deck, or a deck's discarded. */
  void empty(Pile pile) {
    restart(turnStart().empty(pile).build());
    arranged = true;
  }

  private MutableTable turnStart() {
    return new MutableTable(game == null ? start : PositionText.lastTurn(transcript()).start());
  }

  private void restart(Table from) {
    start = from;
    answers.clear();
    replay();
  }

  /** The table after set-up, unless that asks or fails, which the designer should then see. */
  private Table dealt() {
    Table box = pack.rules().components().unpacked();
    try {
      Table table = Game.from(pack.rules(), box, seed, Horizon.TURN_END, null).table();
      return table.turn() == 1 ? table : box;
    } catch (BrokenRules loops) {
      return box;
    }
  }

  private void replay() {
    events.clear();
    origins.clear();
    attempt(() -> game = Game.from(pack.rules(), start, seed, Horizon.GAME_END, new Tracer()));
    for (int at = 0; at < answers.size(); at++) {
      int index = prompt().map(Prompt::answers).orElse(List.of()).indexOf(answers.get(at));
      if (index < 0) {
        answers.subList(at, answers.size()).clear();
      } else {
        give(index);
      }
    }
  }

  private void give(int index) {
    attempt(() -> Objects.requireNonNull(game).answer(index));
  }

  /** A loop's trace is cut short, since its first rounds show all that there is to see. */
  private void attempt(Runnable play) {
    int keep = events.size() + LOOP_EVENTS;
    try {
      play.run();
    } catch (BrokenRules broken) {
      game = null;
      failure = String.valueOf(broken.getMessage());
      events.subList(Math.min(keep, events.size()), events.size()).clear();
    }
  }

  private final class Tracer implements Recorder {
    private @Nullable Origin running;

    @Override
    public void step(Origin origin) {
      running = origin;
    }

    @Override
    public void event(Event event) {
      events.add(event);
      // A turn ends when its steps run out, so no step is its origin.
      origins.add(event instanceof Event.EndTurn ? null : running);
    }
  }
}
