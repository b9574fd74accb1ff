package quint.effects.internal.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Spot;

/** An expression as it is written, before its names mean anything. */
sealed interface Syntax {
  Spot spot();

  record Literal(int value, Spot spot) implements Syntax {}

  record Name(String name, Spot spot) implements Syntax {}

  /** {@code owner.name}. */
  record Member(Syntax owner, String name, Spot nameSpot) implements Syntax {
    @Override
    public Spot spot() {
      return owner.spot();
    }
  }

  record Call(String function, List<Syntax> arguments, Spot spot) implements Syntax {}

  record Prefix(String operator, Syntax operand, Spot spot) implements Syntax {}

  record Infix(Syntax left, String operator, Syntax right, Spot spot) implements Syntax {}

  /** {@code top 3 of cards}, {@code random of cards} or {@code cost of cards}. */
  record Of(String word, @Nullable Syntax count, Syntax cards, Spot spot) implements Syntax {}
}
