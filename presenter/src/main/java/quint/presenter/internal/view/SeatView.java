package quint.presenter.internal.view;

import java.util.List;
import quint.engine.PlayerId;

/**
 * How one player stands at a table. {@link GameView#player} says who they are.
 *
 * @param team from 1, or 0 in a game without teams
 * @param active whether it is their turn
 * @param out whether they have dropped out
 * @param counters their own and their team's, without the silent ones
 */
public record SeatView(
    PlayerId player, int team, boolean active, boolean out, List<CounterView> counters) {}
