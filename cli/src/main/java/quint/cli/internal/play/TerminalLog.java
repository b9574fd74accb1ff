package quint.cli.internal.play;

import java.util.List;
import java.util.Optional;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.Commentary;
import quint.cli.internal.drawing.ScoreDrawing;
import quint.cli.internal.drawing.TableDrawing;
import quint.engine.Components;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.text.Narrator;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.LogLine;

/** Prints a game's log as it grows, with the score sheet between deals. */
final class TerminalLog {
  private final TerminalFrontEnd frontEnd;
  private final Terminal terminal;
  private final GamePresenter game;
  private final TableDrawing drawing;
  private final Commentary commentary;
  private final HandOvers handOvers;
  private final boolean basic;

  /** Where cards have no text, a turn is a line or two, and a heading for each would drown them. */
  private final boolean headsTurns;

  private int lastLine;
  private int lastTurn;

  TerminalLog(TerminalFrontEnd frontEnd, GamePresenter game, Narrator names, HandOvers handOvers) {
    this.frontEnd = frontEnd;
    this.terminal = frontEnd.terminal();
    this.game = game;
    this.drawing = new TableDrawing(game.pack(), names, terminal.columns());
    this.commentary = new Commentary(names, terminal.columns());
    this.handOvers = handOvers;
    Components box = game.pack().rules().components();
    basic = box.isBasic();
    headsTurns =
        basic || box.kinds().stream().anyMatch(kind -> !kind.isMarker() && !kind.text().isEmpty());
  }

  /** After a rewind the log repeats moves that have been printed already, so those are skipped. */
  void print(GameView now, boolean rewound) {
    List<LogLine> log = now.log();
    int first = log.size();
    while (first > 0 && log.get(first - 1).id() > lastLine) {
      first--;
    }
    for (LogLine line : log.subList(first, log.size())) {
      lastLine = line.id();
      if (line.kind() == LogLine.Kind.BOT_NOTE) {
        tell(TextLine.indent(4).thenWrapped(line.text(), Style.FAINT, terminal.columns()));
      } else if (line.kind() != LogLine.Kind.MOVE) {
        frontEnd.print(line.text());
      } else if (!rewound) {
        List<TextLine> heading = heading(line.turn(), line.active());
        if (headsTurns ? !heading.isEmpty() : line.turn() != lastTurn) {
          frontEnd.turnBegins();
        }
        lastTurn = line.turn();
        tell(heading);
        tell(commentary.sentence(TextLine.of("  "), line.text()));
      }
    }
  }

  /** Prints what the log does not tell: that a person had no choice, and how a deal has ended. */
  void followBeats() {
    if (basic) {
      return;
    }
    for (Optional<Beat> next = game.nextBeat(); next.isPresent(); next = game.nextBeat()) {
      Beat beat = next.get();
      if (beat.kind() == Beat.Kind.CHOOSE && !beat.text().isEmpty()) {
        print(game.view(), false);
        terminal.print(commentary.sentence(TextLine.of("  "), beat.text()));
      } else if (beat.kind() == Beat.Kind.END_ROUND && !beat.quick()) {
        endRound(game.view());
      }
    }
  }

  /** Empty until a round has ended. */
  List<TextLine> sheet(GameView now) {
    return now.sheet() == null ? List.of() : ScoreDrawing.sheet(now.sheet(), terminal.columns());
  }

  List<TextLine> heading(int turn, PlayerId active) {
    return headsTurns ? commentary.heading(turn, active) : List.of();
  }

  /** Cards that lie spread out, as after a showdown, are drawn before they are gathered up. */
  private void endRound(GameView now) {
    print(now, false);
    if (now.table().usedPiles().stream()
        .anyMatch(pile -> pile.look() != PileRule.Look.STACK && !pile.cards().isEmpty())) {
      terminal.print(drawing.cards(now.table(), now.viewer()));
    }
    tell(sheet(now));
    tell(List.of(TextLine.EMPTY));
  }

  /** Prints lines that everybody at this terminal may read. */
  private void tell(List<TextLine> lines) {
    terminal.print(lines);
    if (frontEnd.isAttended()) {
      handOvers.keep(lines);
    }
  }
}
