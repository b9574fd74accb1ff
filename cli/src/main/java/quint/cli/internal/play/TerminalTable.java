package quint.cli.internal.play;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.Line;
import quint.cli.internal.Style;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Seat;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.engine.text.Narration;
import quint.engine.text.Narrator;

/**
 * One game on a terminal. As a listener it tells what happens, and as a seat it draws the table and
 * asks. Two people at one screen share one of these; with none, it shows everything.
 *
 * <p>It adds the words {@code table} and {@code rules}, and stops the terminal if the match fails.
 */
public final class TerminalTable implements Match.Listener, Seat {
  private final Terminal terminal;
  private final Pack pack;
  private final Set<Player> people;
  private final Narrator narrator;
  private final TableDrawing drawing;
  private final CardFaces faces;
  private final Commentary commentary;

  // The rest is touched only on the terminal's thread.
  private final List<Event> untold = new ArrayList<>();
  private final List<Line> sinceHandOver = new ArrayList<>();
  private final Set<CardKind> explained = new HashSet<>();
  private @Nullable Narration narration;
  private @Nullable Table drawn;
  private @Nullable Player atScreen;
  private @Nullable View asked;
  private CompletableFuture<Integer> awaited = new CompletableFuture<>();

  /**
   * @param names gives the players' names
   * @param people the seats that are played at this terminal
   */
  public TerminalTable(Terminal terminal, Pack pack, Narrator names, Set<Player> people) {
    this.terminal = terminal;
    this.pack = pack;
    this.people = Set.copyOf(people);
    this.atScreen = people.size() == 1 ? people.iterator().next() : null;
    this.narrator =
        atScreen != null ? forOne(names, atScreen) : people.isEmpty() ? names : names.inPublic();
    this.drawing = new TableDrawing(pack, narrator, terminal.columns());
    this.faces = new CardFaces(pack, terminal.columns());
    this.commentary = new Commentary(narrator, terminal.columns());
    terminal.word("table", "draw the table again", rest -> redraw());
    terminal.word("rules [CARD]", "read the rules, or one card", this::rules);
  }

  /** Prints the game's title and its goal. */
  public void introduce() {
    Presentation words = pack.presentation();
    List<Line> lines = new ArrayList<>(List.of(Line.of(words.title(), Style.GOOD)));
    lines.addAll(Line.EMPTY.thenWrapped(words.goal(), Style.PLAIN, terminal.columns()));
    if (!people.isEmpty()) {
      String how = "Answer with a number. You can also type rules, or help.";
      lines.addAll(Line.EMPTY.thenWrapped(how, Style.FAINT, terminal.columns()));
    }
    terminal.print(lines);
  }

  /** What a person is being asked now, if anything. For a word's action to call. */
  public Optional<View> asking() {
    return awaited.isDone() ? Optional.empty() : Optional.ofNullable(asked);
  }

  @Override
  public void began(Transcript transcript) {
    terminal.execute(
        () -> {
          untold.clear();
          sinceHandOver.clear();
          narration = narrator.follow(transcript);
          drawn = null;
        });
  }

  @Override
  public void happened(Table before, List<Event> events) {
    terminal.execute(
        () -> {
          untold.addAll(events);
          // A choice alone is better told with what it leads to.
          if (!events.stream().allMatch(TerminalTable::isAnswer)) {
            tell();
          }
        });
  }

  @Override
  public void ended(Transcript transcript) {
    Table table = transcript.table();
    terminal.execute(
        () -> {
          Player viewer = people.size() == 1 ? atScreen : null;
          drawn = viewer == null ? table : table.seenBy(viewer);
          terminal.print(drawing.lines(drawn, viewer));
          terminal.print(List.of(Line.EMPTY, verdict(table)));
        });
  }

  @Override
  public void failed(Throwable failure) {
    terminal.fail(failure);
  }

  @Override
  public CompletableFuture<Integer> ask(View view) {
    CompletableFuture<Integer> answer = new CompletableFuture<>();
    terminal.execute(
        () -> {
          if (untold.stream().anyMatch(event -> isByOther(event, view.player()))) {
            tell();
          }
          if (view.player() != atScreen && terminal.isInteractive()) {
            relay(handOver(view.player()), answer, entered -> show(view, answer));
          } else {
            show(view, answer);
          }
        });
    return answer;
  }

  private CompletableFuture<Integer> handOver(Player next) {
    if (atScreen != null) {
      terminal.clear();
      terminal.print(List.copyOf(sinceHandOver));
    }
    sinceHandOver.clear();
    atScreen = null;
    drawn = null;
    return terminal.pause(narrator.name(next) + ", press Enter when only you can see the screen.");
  }

  private void show(View view, CompletableFuture<Integer> answer) {
    if (answer.isDone()) {
      return;
    }
    Table table = view.table();
    Asking asking = new Asking(view);
    atScreen = view.player();
    asked = view;
    awaited = answer;
    if (!table.equals(drawn)) {
      drawn = table;
      explainNewCards(table, view.player());
      terminal.print(commentary.heading(table.turn(), table.active()));
      terminal.print(
          asking.listsTheHand() ? drawing.sides(table, atScreen) : drawing.lines(table, atScreen));
    }
    relay(terminal.ask(asking.menu(narrator, faces)), answer, answer::complete);
  }

  /** Passes a reply on, and withdraws the terminal's question if the match withdraws its own. */
  @SuppressWarnings("FutureReturnValueIgnored") // Neither callback can fail.
  private void relay(
      CompletableFuture<Integer> reply, CompletableFuture<Integer> wanted, Consumer<Integer> then) {
    wanted.whenComplete((index, failure) -> reply.cancel(false));
    reply.thenAccept(index -> terminal.execute(() -> then.accept(index)));
  }

  /** A hand's cards are explained every time, and those on a board when they first appear. */
  private void explainNewCards(Table table, Player viewer) {
    table.cards(viewer, Zone.HAND).forEach(card -> explained.add(card.kind()));
    List<CardKind> fresh =
        Stream.of(Player.values())
            .flatMap(player -> table.cards(player, Zone.BOARD).stream())
            .map(Card::kind)
            .filter(kind -> !explained.contains(kind))
            .toList();
    explained.addAll(fresh);
    terminal.print(drawing.legend("New on the table", fresh));
  }

  private void tell() {
    List<Line> lines =
        commentary.lines(
            Objects.requireNonNull(narration).add(untold).take(), sentence -> Line.of("  "));
    untold.clear();
    if (people.size() > 1) {
      sinceHandOver.addAll(lines);
    }
    terminal.print(lines);
  }

  private Line verdict(Table table) {
    Winner winner = table.winner();
    if (winner == null || winner == Winner.DRAW) {
      return Line.of("The game is a draw.", Style.WARNING);
    }
    Player player = winner.is(Player.PLAYER1) ? Player.PLAYER1 : Player.PLAYER2;
    return people.equals(Set.of(player))
        ? Line.of("You win on turn " + table.turn() + "!", Style.GOOD)
        : Line.of(narrator.name(player) + " wins on turn " + table.turn() + ".", Style.WARNING);
  }

  private void redraw() {
    if (drawn != null) {
      terminal.print(drawing.lines(drawn, atScreen));
      terminal.askAgain();
    }
  }

  private void rules(String card) {
    List<Line> lines = card.isEmpty() ? faces.rules() : faces.named(card);
    if (lines.isEmpty()) {
      terminal.notice("No card is called \"" + card + "\". Type rules to see them all.");
    }
    terminal.print(lines);
    if (card.isEmpty()) {
      terminal.askAgain();
    }
  }

  private static Narrator forOne(Narrator names, Player person) {
    String other = names.name(person.opponent());
    return (person == Player.PLAYER1 ? new Narrator("You", other) : new Narrator(other, "You"))
        .viewedBy(person);
  }

  private static boolean isAnswer(Event event) {
    return event instanceof Event.Choose choice && choice.manner() != Event.Manner.SHOWN;
  }

  private static boolean isByOther(Event event, Player player) {
    return event instanceof Event.Choose choice && choice.player() != player;
  }
}
