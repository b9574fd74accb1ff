package quint.engine.internal.program;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
  public abstract @Nullable Step run(StepContext game, int more);

  /** The same, starting with {@link ChoiceStep#take}. */
  public abstract @Nullable Step take(StepContext game, int cell, int more);
}
