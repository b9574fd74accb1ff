package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** What is public outside an {@code internal} package is promised, so it must be deliberate. */
class PublicApiTest {
  private static final List<? extends Class<?>> API =
      ArchitectureTest.PRODUCT.stream()
          .filter(PublicApiTest::isApi)
          .map(JavaClass::reflect)
          .toList();

  @Test
  void onlyTheLibraryAndTheMainClassArePublic() {
    assertThat(
            API.stream().filter(type -> type != Quint.class).map(Class::getPackageName).distinct())
        .containsExactlyInAnyOrder(
            "quint.engine",
            "quint.engine.text",
            "quint.effects",
            "quint.saves",
            "quint.ai",
            "quint.bots");
  }

  @Test
  void noSignatureNamesAnInternalClassOrAnotherLibrary() {
    assertThat(API.stream().flatMap(PublicApiTest::signatures))
        .hasSizeGreaterThan(300)
        .filteredOn(
            signature ->
                Pattern.compile("\\.internal\\.|(?<![\\w.])(com|org|io|picocli)\\.")
                    .matcher(signature)
                    .find())
        .isEmpty();
  }

  @Test
  void everyPublicClassAndMethodHasJavadoc() throws IOException {
    List<Path> sources =
        API.stream()
            .filter(type -> type.getEnclosingClass() == null)
            .map(PublicApiTest::sourceOf)
            .toList();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> bare = new ArrayList<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      for (CompilationUnitTree unit : task.parse()) {
        findBare(
            new TreePath(new TreePath(unit), unit.getTypeDecls().get(0)),
            DocTrees.instance(task),
            bare);
      }
    }
    assertThat(bare).isEmpty();
  }

  @Test
  void theLibraryPageQuotesTheExamplesAsTheyAre() throws IOException {
    StringBuilder examples = new StringBuilder();
    try (Stream<Path> files = Files.list(Path.of("../examples/library/src/main/java/example"))) {
      for (Path file : files.toList()) {
        examples.append(Files.readString(file));
      }
    }
    Stream<String> quoted =
        Pattern.compile("(?s)```java\\R(.*?)```")
            .matcher(Files.readString(Path.of("../docs/library.md")))
            .results()
            .map(block -> block.group(1));

    assertThat(quoted)
        .hasSize(4)
        .allSatisfy(code -> assertThat(examples).containsIgnoringWhitespaces(code));
  }

  private static boolean isApi(JavaClass type) {
    return !type.getName().contains(".internal.")
        && type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(PublicApiTest::isApi).orElse(true);
  }

  private static Stream<String> signatures(Class<?> type) {
    return Stream.of(
            Stream.<Executable>concat(
                    Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
                .map(Executable::toGenericString),
            Stream.of(type.getFields()).map(Field::toGenericString),
            Stream.concat(
                    Stream.of(type.getGenericInterfaces()),
                    Stream.ofNullable(type.getGenericSuperclass()))
                .map(parent -> type + " is a " + parent))
        .flatMap(some -> some);
  }

  private static Path sourceOf(Class<?> type) {
    String module = type.getName().split("\\.", -1)[1];
    return Path.of("..", module, "src/main/java", type.getName().replace('.', '/') + ".java");
  }

  /** Collects a public class and those of its public members that have no comment. */
  private static void findBare(TreePath path, DocTrees comments, List<String> bare) {
    ClassTree type = (ClassTree) path.getLeaf();
    boolean allPublic = type.getKind() == Tree.Kind.INTERFACE;
    if (comments.getDocComment(path) == null) {
      bare.add(type.getSimpleName().toString());
    }
    for (Tree member : type.getMembers()) {
      TreePath inner = new TreePath(path, member);
      if (member instanceof ClassTree nested
          && (allPublic || nested.getModifiers().getFlags().contains(Modifier.PUBLIC))) {
        findBare(inner, comments, bare);
      } else if (member instanceof MethodTree method
          && (allPublic || method.getModifiers().getFlags().contains(Modifier.PUBLIC))
          && !method.getModifiers().toString().contains("@Override")
          && comments.getDocComment(inner) == null) {
        bare.add(type.getSimpleName() + "." + method.getName());
      }
    }
  }
}
