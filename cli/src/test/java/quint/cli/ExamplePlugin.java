package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds an example's jar as the docs say to. */
public final class ExamplePlugin {
  private ExamplePlugin() {}

  /** A jar in this folder, of a source file and the {@code META-INF} beside it. */
  public static Path jar(Path source, Path folder) {
    Path classes = folder.resolve("classes");
    Path jar = folder.resolve("plugin.jar");
    tool(
        "javac", "-proc:none", "-d", classes, "-cp", System.getProperty("java.class.path"), source);
    tool("jar", "cf", jar, "-C", classes, ".", "-C", source.getParent(), "META-INF");
    return jar;
  }

  private static void tool(String name, Object... args) {
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
