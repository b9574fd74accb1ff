package quint.effects.internal.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.SourcePosition;

/** An expression as it is written, before its names mean anything. */
sealed interface Syntax {
  SourcePosition spot();

  record Literal(int value, SourcePosition spot) implements Syntax {}

  record Name(String name, SourcePosition spot) implements Syntax {
    /** The card that a filter looks at, under a name that no script can take for something else. */
    static Name subject(SourcePosition spot) {
      return new Name("", spot);
    }

    boolean isSubject() {
      return name.isEmpty();
    }
  }

  /** {@code if test then yes else no}. */
  record Either(Syntax test, Syntax yes, Syntax no, SourcePosition spot) implements Syntax {}

  /** {@code owner.name}. */
  record Member(Syntax owner, String name, SourcePosition nameSpot) implements Syntax {
    @Override
    public SourcePosition spot() {
      return owner.spot();
    }
  }

  record Call(String function, List<Syntax> arguments, SourcePosition spot) implements Syntax {}

  record Prefix(String operator, Syntax operand, SourcePosition spot) implements Syntax {}

  record Infix(Syntax left, String operator, Syntax right, SourcePosition spot) implements Syntax {}

  /** {@code top 3 of cards}, {@code random of cards} or {@code cost of cards}. */
  record Of(String word, @Nullable Syntax count, Syntax cards, SourcePosition spot)
      implements Syntax {}
}
