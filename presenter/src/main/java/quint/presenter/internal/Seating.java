package quint.presenter.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
    return against(person, opponent, role, 2);
  }

  /** The same at a table for so many. Several opponents are told apart by their seats' numbers. */
  static Seating against(PlayerId person, String opponent, GameView.Role role, int count) {
    List<GameView.PlayerView> players = new ArrayList<>();
    for (PlayerId player : PlayerId.first(count)) {
      players.add(
          player == person
              ? new GameView.PlayerView("You", GameView.Role.PERSON, true)
              : new GameView.PlayerView(
                  count > 2 ? opponent + " " + player.number() : opponent, role, false));
    }
    return new Seating(List.copyOf(players), Sight.SIDE);
  }

  /** The seats of a game on this machine. With no person among them, nothing is hidden. */
  static Seating of(Lineup seats) {
    List<GameView.PlayerView> players = seats.views();
    return new Seating(
        players, players.stream().anyMatch(GameView.PlayerView::here) ? Sight.SIDE : Sight.ALL);
  }

  /** The screen of one seat among several that each have their own, or for null a public one. */
  static Seating at(@Nullable PlayerId own, Lineup seats) {
    Narrator names = seats.narrator();
    List<GameView.PlayerView> players = new ArrayList<>();
    for (PlayerId player : seats.players()) {
      players.add(
          player == own
              ? new GameView.PlayerView("You", GameView.Role.PERSON, true)
              : new GameView.PlayerView(
                  names.name(player),
                  seats.seat(player).isComputer() ? GameView.Role.COMPUTER : GameView.Role.REMOTE,
                  false));
    }
    return new Seating(List.copyOf(players), own == null ? Sight.PUBLIC : Sight.SIDE);
  }

  Set<PlayerId> here() {
    return PlayerId.first(players.size()).stream()
        .filter(player -> players.get(player.ordinal()).here())
        .collect(Collectors.toUnmodifiableSet());
  }

  /** The player who has the screen to themselves, if one has. */
  Optional<PlayerId> alone() {
    return here().size() == 1 ? here().stream().findAny() : Optional.empty();
  }

  Narrator narrator() {
    Narrator names = new Narrator(players.stream().map(GameView.PlayerView::name).toList());
    return sight == Sight.ALL ? names : alone().map(names::viewedBy).orElseGet(names::inPublic);
  }
}
