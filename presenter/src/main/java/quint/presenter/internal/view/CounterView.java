package quint.presenter.internal.view;

import quint.engine.Place;

/**
 * A counter that is drawn.
 *
 * @param name such as "Points"
 * @param text its value, such as "13", "yes", "Ann" or "Clubs"
 * @param blank whether it holds no player or no value of its attribute, and so can be left out
 * @param ofTeam whether teammates share it. Each of their seats lists it, with the same place
 * @param place where its marker lies
 */
public record CounterView(
    String id, String name, String text, boolean blank, boolean ofTeam, Place place) {}
