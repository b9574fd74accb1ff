package quint.web.internal.wire;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import quint.engine.Place;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.Intent;

/**
 * What a guest asks of a table. Its type on the wire is its record's name in lower case. Seats
 * count from 0, and guests from 1.
 */
public sealed interface Request {
  /** Any of the three may be empty. */
  record Join(
      @JsonSetter(nulls = Nulls.AS_EMPTY) String code,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String name,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String token)
      implements Request {}

  record Ping() implements Request {}

  record Rename(String name) implements Request {}

  /** With -1, only watches. */
  record Sit(int seat) implements Request {}

  record Deck(int seat, String deck) implements Request {}

  record Start() implements Request {}

  record Rematch() implements Request {}

  record Say(String text) implements Request {}

  record Leave() implements Request {}

  /** What only a host may ask. */
  sealed interface OfHost extends Request {}

  /** With no guest (0) and no computer (empty), the seat waits for a person. */
  record Give(
      int seat,
      @JsonSetter(nulls = Nulls.AS_EMPTY) int guest,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String computer)
      implements OfHost {}

  record Players(int count) implements OfHost {}

  record Option(String name, String value) implements OfHost {}

  record Clock(int seconds) implements OfHost {}

  record Remove(int guest) implements OfHost {}

  record Reopen() implements OfHost {}

  /** An intent for the presenter, with the game and the question that its sender was looking at. */
  sealed interface Move extends Request {
    String game();

    int question();

    Intent intent();
  }

  record Choose(String game, int question, int choice) implements Move {
    @Override
    public Intent intent() {
      return new Intent.Choose(question, choice);
    }
  }

  record Aim(String game, int question, int choice, Place target) implements Move {
    @Override
    public Intent intent() {
      return new Intent.Aim(question, choice, target);
    }
  }

  record Point(String game, int question, int choice) implements Move {
    @Override
    public Intent intent() {
      return new Intent.Point(choice);
    }
  }

  record Reselect(String game, int question, Place card) implements Move {
    @Override
    public Intent intent() {
      return new Intent.Reselect(card);
    }
  }

  record Run(String game, @JsonSetter(nulls = Nulls.AS_EMPTY) int question, Command command)
      implements Move {
    @Override
    public Intent intent() {
      return new Intent.Run(command);
    }
  }
}
