package quint.engine.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Step;

/**
 * A step that has run often, as a class of its own. A call that can go to any step or expression
 * takes longer than most steps do, and in such a class the JIT compiler can tell where each call
 * goes.
 */
public abstract class CompiledStep {
  private static final byte[] TEMPLATE = template();

  CompiledStep() {}

  static CompiledStep of(Step step) {
    try {
      return (CompiledStep)
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(TEMPLATE, step, true)
              .lookupClass()
              .getDeclaredConstructor()
              .newInstance();
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError("the engine is incomplete", impossible);
    }
  }

  private static byte[] template() {
    try (InputStream in =
        Objects.requireNonNull(CompiledStep.class.getResourceAsStream("StepTemplate.class"))) {
      return in.readAllBytes();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** Runs the step, and up to so many more. Returns the one after those, or null to stop. */
  abstract @Nullable Step run(Interpreter game, int more);

  /** The same, starting with {@link ChoiceStep#take}. */
  abstract @Nullable Step take(Interpreter game, int cell, int more);
}
