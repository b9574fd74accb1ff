package quint.effects;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Loads the steps of a jar that the user has named. */
final class PluginJar {
  private PluginJar() {}

  /** The class loader stays open, because the steps are in use until the program ends. */
  static List<StepPlugin> load(Path jar) {
    if (!Files.isRegularFile(jar)) {
      throw new BadInput(Problem.in(jar.toString(), "there is no such jar"));
    }
    try {
      ClassLoader loader =
          new URLClassLoader(new URL[] {jar.toUri().toURL()}, StepPlugin.class.getClassLoader());
      List<StepPlugin> steps =
          ServiceLoader.load(StepPlugin.class, loader).stream()
              .map(ServiceLoader.Provider::get)
              .toList();
      if (steps.isEmpty()) {
        throw new BadInput(
            Problem.in(
                jar.toString(),
                "this jar adds no step. List its classes in META-INF/services/"
                    + StepPlugin.class.getName()));
      }
      return steps;
    } catch (MalformedURLException | ServiceConfigurationError | LinkageError failure) {
      throw new BadInput(
          Problem.in(jar.toString(), "this plug-in can't be loaded: " + failure.getMessage()));
    }
  }
}
