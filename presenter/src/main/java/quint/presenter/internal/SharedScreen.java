package quint.presenter.internal;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.LogLine;
import quint.saves.SaveHeader;

/** One screen of a {@link SharedGame}: a seat's, or one that shows only what is public. */
public final class SharedScreen {
  /**
   * The others at the table, for a screen that chats and votes through its presenter. Its methods
   * are called on that screen's thread.
   */
  public interface Company {
    /** How others can join, for a screen that everybody looks at. */
    String invitation();

    List<String> chat();

    void say(String text);

    void rematch();
  }

  final FrontEnd frontEnd;
  final GamePresenter game;
  final Match.Listener listener;
  final @Nullable PlayerId seat;
  private final boolean chats;

  SharedScreen(
      FrontEnd frontEnd, SaveHeader header, @Nullable PlayerId seat, @Nullable Company company) {
    this.frontEnd = frontEnd;
    this.seat = seat;
    chats = company != null;
    game = new GamePresenter(frontEnd, header.pack(), Seating.at(seat, Lineup.of(header)));
    listener = game.mirror.listener();
    game.setMode(new Mode(header, company));
    if (company != null) {
      game.commands.allow(CommandHandler.attempt(Command.CHAT, () -> false));
      game.commands.allow(game.commands.get(Command.LEAVE).labelled("Lobby"));
      game.setBanner(seat == null ? company.invitation() : "");
    }
  }

  /**
   * A note waits until the table has shown all that came before it. Chat is only for a screen with
   * company.
   */
  void log(LogLine.Kind kind, String text) {
    if (kind != LogLine.Kind.CHAT) {
      game.whenShown(() -> game.log(kind, text));
    } else if (chats) {
      frontEnd.execute(() -> game.log(kind, text));
    }
  }

  void showStopped() {
    frontEnd.execute(
        () -> {
          game.setDelay("The game has stopped.");
          game.setBanner("The game has stopped, and the host has been told why.");
        });
  }

  private final class Mode implements GameMode {
    private final SaveHeader header;
    private final @Nullable Company company;

    Mode(SaveHeader header, @Nullable Company company) {
      this.header = header;
      this.company = company;
    }

    @Override
    public void ended(GameResult result) {
      if (company != null) {
        game.conclude(
            result,
            List.of(
                CommandHandler.of(Command.REMATCH, company::rematch).labelled("Rematch"),
                game.commands.get(Command.LEAVE)));
      }
    }

    @Override
    public Optional<SaveHeader> header() {
      return Optional.of(header);
    }

    @Override
    public boolean keepsSecrets() {
      return true;
    }

    @Override
    public List<String> chat() {
      return company == null ? List.of() : company.chat();
    }

    @Override
    public boolean say(String text) {
      Optional.ofNullable(company).ifPresent(others -> others.say(text));
      return company != null;
    }
  }
}
