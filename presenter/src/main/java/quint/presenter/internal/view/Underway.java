package quint.presenter.internal.view;

import java.util.List;
import quint.engine.Place;

/**
 * A card that is being played, or one on a board that is acting, with what it is aimed at.
 *
 * @param targets in the order that they were chosen. A player is the place of their counter
 */
public record Underway(Place card, List<Place> targets) {}
