package quint.presenter.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import quint.engine.PlayerId;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.GameView;

/**
 * Who is playing, which of them are at one screen, and how much that screen may show.
 *
 * @param players in seat order
 */
record Seating(List<GameView.PlayerView> players, Sight sight) {
  /** A screen that belongs to the players who are at it. */
  static Seating of(GameView.PlayerView first, GameView.PlayerView second) {
    return new Seating(List.of(first, second), Sight.SIDE);
  }

  /** One person, called "You", against somebody else. */
  static Seating against(PlayerId person, String opponent, GameView.Role role) {
    GameView.PlayerView you = new GameView.PlayerView("You", GameView.Role.PERSON, true);
    GameView.PlayerView other = new GameView.PlayerView(opponent, role, false);
    return person == PlayerId.PLAYER1 ? of(you, other) : of(other, you);
  }

  /** The seats of a game on this machine. With no person among them, nothing is hidden. */
  static Seating of(Lineup seats) {
    List<GameView.PlayerView> players = PlayerId.first(2).stream().map(seats::view).toList();
    return new Seating(
        players, players.stream().anyMatch(GameView.PlayerView::here) ? Sight.SIDE : Sight.ALL);
  }

  Set<PlayerId> here() {
    return PlayerId.first(2).stream()
        .filter(player -> players.get(player.ordinal()).here())
        .collect(Collectors.toUnmodifiableSet());
  }

  /** The player who has the screen to themselves, if one has. */
  Optional<PlayerId> alone() {
    return here().size() == 1 ? here().stream().findAny() : Optional.empty();
  }

  Narrator narrator() {
    Narrator names = new Narrator(players.get(0).name(), players.get(1).name());
    return sight == Sight.ALL ? names : alone().map(names::viewedBy).orElseGet(names::inPublic);
  }
}
