package quint.engine.internal.program;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The code of which each {@link CompiledStep} is a copy. It is never loaded under its own name.
 *
 * <p>To the JIT compiler, a copy's step is a constant, and so is all that its lambdas and records
 * hold. And the call of the next step is the copy's own, so it has only a few targets.
 */
final class StepTemplate extends CompiledStep {
  private static final Step STEP = classData();
  private static final Step.Body BODY = STEP.body();

  private static Step classData() {
    try {
      return MethodHandles.classData(
          MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Step.class);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("a class can't read its own data", impossible);
    }
  }

  @Override
  public @Nullable Step run(StepContext game, int more) {
    Step next = BODY.run(game);
    CompiledStep compiled = more == 0 ? null : game.straightOnTo(next);
    return compiled == null ? next : compiled.run(game, more - 1);
  }

  @Override
  public @Nullable Step take(StepContext game, int cell, int more) {
    Step next = ((ChoiceStep) STEP).take(game, cell);
    CompiledStep compiled = more == 0 ? null : game.straightOnTo(next);
    return compiled == null ? next : compiled.run(game, more - 1);
  }
}
