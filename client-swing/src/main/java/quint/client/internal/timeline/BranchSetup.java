package quint.client.internal.timeline;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import quint.ai.Agent;
import quint.ai.Level;
import quint.bots.Roster;
import quint.bots.internal.Seats;
import quint.client.internal.app.App;
import quint.client.internal.app.SettingKey;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Menu;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.LocalGame;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** The choice of seats for playing on from a moment of a game. */
public final class BranchSetup {
  private final Pack pack;
  private final Lineup players;

  private final Agent firstOffered;
  private final Roster roster;
  private PlayerId person;
  private Agent opponent;

  /** Starts with the seats as they were, or else with the person to move against {@code usual}. */
  BranchSetup(Pack pack, Lineup players, Transcript from, Level usual, Roster roster) {
    this.roster = roster;
    this.pack = pack;
    this.players = players;

    this.person = players.you().orElseGet(() -> from.table().activePlayer());
    this.opponent =
        seatsOfPack().stream()
            .filter(seat -> seat != person)
            .flatMap(seat -> agentIn(seat).stream())
            .findFirst()
            .orElse(usual);
    this.firstOffered = opponent;
  }

  /** Asks for the seats, then hands the game on to be played. */
  public static void offer(
      App app, Pack pack, Lineup players, Transcript from, Consumer<LocalGame> play) {
    if (from.table().result() != null) {
      app.notice("The game is over here. Step back to play on from an earlier moment.");
      return;
    }
    BranchSetup branch =
        new BranchSetup(pack, players, from, app.settings().get(SettingKey.LEVEL), app.roster());
    Menu menu = new Menu();
    if (branch.seatsOfPack().size() > 1) {
      menu.choice(
          "Your seat", branch.seatsOfPack(), branch::seatName, () -> branch.person, branch::sitAs);
      menu.choice(
          "Against",
          app.roster().agents(),
          Lineup::name,
          () -> branch.opponent,
          branch::playAgainst);
    }
    Dialog dialog =
        new Dialog("Play from here", "This starts a new game with an autosave of its own.")
            .width(260)
            .content(menu, menu.height())
            .button("Play", () -> play.accept(new LocalGame(branch.seats(), from)))
            .button("Cancel", () -> {});
    app.push(dialog);
    dialog.descendants().filter(Button.class::isInstance).findFirst().ifPresent(Widget::focus);
  }

  void sitAs(PlayerId seat) {
    person = seat;
  }

  void playAgainst(Agent agent) {
    opponent = agent;
  }

  /** A computer that keeps its seat keeps its seed too, so the same moves get the same replies. */
  SaveHeader seats() {
    return new SaveHeader(pack, seatsOfPack().stream().map(this::sitter).toList(), null);
  }

  private SavedSeat sitter(PlayerId seat) {
    if (seat == person) {
      return players.you().map(players::seat).orElse(SavedSeat.human(""));
    }
    boolean stays =
        agentIn(seat)
            .filter(seated -> opponent.equals(firstOffered) || seated.equals(opponent))
            .isPresent();
    return stays ? players.seat(seat) : LocalGame.computer(opponent);
  }

  /** Empty for a person, and for a computer that can't be seated now. */
  private Optional<Agent> agentIn(PlayerId seat) {
    try {
      return Optional.of(Seats.entrantIn(players.seat(seat), roster).agent());
    } catch (Refusal absent) {
      return Optional.empty();
    }
  }

  private List<PlayerId> seatsOfPack() {
    return pack.rules().components().players();
  }

  private String seatName(PlayerId seat) {
    String number = seat.title();
    return players.name(seat).equals(number) ? number : number + " (" + players.name(seat) + ")";
  }
}
