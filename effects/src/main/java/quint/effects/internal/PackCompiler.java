package quint.effects.internal;

import java.util.List;
import java.util.function.UnaryOperator;
import quint.effects.PackFiles;
import quint.effects.Presentation;
import quint.effects.StepPlugin;
import quint.engine.Rules;

/** Compiles a pack's files into rules. */
public final class PackCompiler {
  public PackCompiler(PackFiles files, UnaryOperator<String> labels, List<StepPlugin> plugins) {}

  public Rules rules() {
    throw new UnsupportedOperationException();
  }

  public Presentation presentation() {
    throw new UnsupportedOperationException();
  }

  public List<String> pluginSteps() {
    throw new UnsupportedOperationException();
  }
}
