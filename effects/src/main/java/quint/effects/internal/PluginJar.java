package quint.effects.internal;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Problem;

/** A jar that the user has named. Its class loader stays open until the program ends. */
public final class PluginJar {
  private final Path jar;
  private final ClassLoader loader;

  /** Throws {@link BadInput} if there is no such jar. */
  public PluginJar(Path jar) {
    this.jar = jar;
    if (!Files.isRegularFile(jar)) {
      throw bad("there is no such jar");
    }
    try {
      loader =
          new URLClassLoader(new URL[] {jar.toUri().toURL()}, PluginJar.class.getClassLoader());
    } catch (MalformedURLException failure) {
      throw cannotLoad(failure);
    }
  }

  /** What the jar lists for {@link ServiceLoader} under this interface. */
  public <T> List<T> load(Class<T> service) {
    try {
      return ServiceLoader.load(service, loader).stream().map(ServiceLoader.Provider::get).toList();
    } catch (ServiceConfigurationError | LinkageError failure) {
      throw cannotLoad(failure);
    }
  }

  /** To be thrown if the jar lists nothing under any of these interfaces. */
  public BadInput addsNo(String what, Class<?>... services) {
    return bad(
        Stream.of(services)
            .map(service -> "META-INF/services/" + service.getName())
            .collect(
                Collectors.joining(
                    " or ", "this jar adds no " + what + ". List its classes in ", "")));
  }

  public BadInput bad(String message) {
    return new BadInput(Problem.in(jar.toString(), message));
  }

  private BadInput cannotLoad(Throwable failure) {
    return bad("this plug-in can't be loaded: " + failure.getMessage());
  }
}
