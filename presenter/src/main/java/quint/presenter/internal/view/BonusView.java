package quint.presenter.internal.view;

import org.jspecify.annotations.Nullable;
import quint.engine.CardNumber;
import quint.engine.Place;

/**
 * What a bonus adds to one of a card's numbers.
 *
 * @param number the id of a {@link CardNumber}, or null for the value
 * @param source the card or the lasting effect that gives it. Null if the rules do
 */
public record BonusView(Place card, @Nullable String number, int by, @Nullable Place source) {}
