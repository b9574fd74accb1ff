package quint.studio.internal.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.BadInput;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.journey.internal.Journey;

class ReferenceTest {
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
  private static final Schema SCHEMA = REGISTRY.getSchema(PackSchema.json());

  @Test
  void theCommittedReferenceAndSchemaAreUpToDate() throws IOException {
    Path fresh = Files.createDirectories(Path.of("target/reference"));
    Files.writeString(fresh.resolve("steps.md"), StepReference.markdown());
    Files.writeString(fresh.resolve(PackSchema.FILE), PackSchema.json());

    Files.writeString(fresh.resolve(PackSchema.JOURNEY_FILE), PackSchema.journeyJson());
    for (String file : List.of("steps.md", PackSchema.FILE, PackSchema.JOURNEY_FILE)) {
      Assertions.assertEquals(
          -1,
          Files.mismatch(fresh.resolve(file), Path.of("../docs", file)),
          "docs/"
              + file
              + " is stale. This test has written it anew: cp studio/target/reference/* docs/");
    }
  }

  @Test
  void theSchemaIsOneThatDraft7Allows() {
    Schema draft =
        REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId()));

    assertThat(draft.validate(PackSchema.json(), InputFormat.JSON)).isEmpty();
  }

  @Test
  void theJourneysSchemaTakesAbbeysAndRefusesMistakes() {
    String folder = "https://quint.invalid/";
    Schema schema =
        SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_7,
                registry ->
                    registry.schemas(
                        Map.of(
                            folder + PackSchema.FILE,
                            PackSchema.json(),
                            folder + PackSchema.JOURNEY_FILE,
                            PackSchema.journeyJson())))
            .getSchema(SchemaLocation.of(folder + PackSchema.JOURNEY_FILE));
    String abbey = new Packs().load("abbey").text(Journey.FILE).orElseThrow();

    assertThat(schema.validate(abbey, InputFormat.YAML)).isEmpty();
    for (String key : List.of("goes-first", "greeting", "board-is", "once-a-turn", "optional")) {
      assertThat(schema.validate(abbey.replace(key + ":", key + "s:"), InputFormat.YAML))
          .as(key)
          .isNotEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("goodPacks")
  void theSchemaTakesAGoodPack(String yaml) {
    assertThat(SCHEMA.validate(yaml, InputFormat.YAML)).isEmpty();
  }

  static Stream<String> goodPacks() throws IOException {
    Packs packs = new Packs();
    return Stream.concat(
        Packs.bundled().stream().map(name -> packs.load(name).text(PackFiles.MAIN).orElseThrow()),
        Stream.of(
            StepReference.examples(),
            Files.readString(Path.of("../examples/goofspiel/pack.yaml")),
            Files.readString(Path.of("../examples/leduc/pack.yaml")),
            Files.readString(Path.of("../examples/tug/pack.yaml")),
            Files.readString(Path.of("../examples/sampler/pack.yaml")),
            Files.readString(Path.of("../examples/duel/pack.yaml")),
            start("variant"),
            start("tricks"),
            start("duel"),
            start("deck-builder")));
  }

  private static String start(String name) throws IOException {
    return Files.readString(
        Path.of("src/main/resources/quint/studio/internal/starter", name, "pack.yaml"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "titel: Abbey",
        "values: [1]",
        "collections: {hand: {seen-by: all}}",
        "cards: {imp: {valeu: 3}}",
        "cards: {imp: {value: three}}",
        "cards: {imp: {play: [{draw: {cuont: 2}}]}}",
        "cards: {imp: {play: [{draw: 1, then: [win]}]}}",
        "cards: {imp: {play: [{win: 1}]}}",
        "cards: {imp: {play: [{swap: [this]}]}}",
        "cards: {imp: {play: [{may: [{reveal: {card: my.hand, to: [me]}}]}]}}",
        "format: 2\npiles: {trick: {like: table}}",
        "format: 2\nphases: {play: {untill: true}}",
        "cards: {imp: {triggers: [{when: turn-begins, do: [draw]}]}}",
        "cards: {imp: {triggers: [{when: turn-starts}]}}",
        "sequences: {twice: {takes: [n], do: [{draw: {cuont: 2}}]}}"
      })
  void theSchemaAndTheCompilerBothRefuse(String mistake) {
    String yaml = "extends: abbey\n" + mistake;

    assertThat(SCHEMA.validate(yaml, InputFormat.YAML)).isNotEmpty();
    assertThatThrownBy(
            () -> new Packs().compile(new PackFiles.Layer("bad", Map.of(PackFiles.MAIN, yaml))))
        .isInstanceOf(BadInput.class);
  }
}
