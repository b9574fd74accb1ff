<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>quint</groupId>
    <artifactId>quint-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>quint-lint</artifactId>
  <description>Runs Error Prone and NullAway over the code of every module</description>

  <!--
    Error Prone is loaded and warmed up anew for each run of javac, which takes longer than checking
    a small module. So all code is checked here in one run, and all tests in a second. This module
    depends on no other, so that it runs on one core while the others are built and tested.
  -->
  <properties>
    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/.* -Xep:EnumOrdinal:OFF -Xep:OperatorPrecedence:OFF ${absent-libraries}</errorprone>
    <!--
      Checks of libraries that Quint doesn't use: Android, AutoValue, Error Prone's own, Flogger, Guava, Joda-Time,
      JUnit 3 and 4, Mockito, Protocol Buffers and Truth. They can find nothing, and take a sixth of the time.
    -->
    <absent-libraries>
      -Xep:ASTHelpersSuggestions:OFF -Xep:AndroidInjectionBeforeSuper:OFF -Xep:AssertEqualsArgumentOrderChecker:OFF
      -Xep:AssertThrowsMultipleStatements:OFF -Xep:AsyncCallableReturnsNull:OFF -Xep:AsyncFunctionReturnsNull:OFF
      -Xep:AutoValueBoxedValues:OFF -Xep:AutoValueBuilderDefaultsInConstructor:OFF
      -Xep:AutoValueConstructorOrderChecker:OFF -Xep:AutoValueFinalMethods:OFF -Xep:AutoValueImmutableFields:OFF
      -Xep:AutoValueSubclassLeaked:OFF -Xep:BugPatternNaming:OFF -Xep:BundleDeserializationCast:OFF
      -Xep:CacheLoaderNull:OFF -Xep:ChainedAssertionLosesContext:OFF -Xep:CheckNotNullMultipleTimes:OFF
      -Xep:CompileTimeConstant:OFF -Xep:DirectInvocationOnMock:OFF -Xep:DoNotMock:OFF -Xep:DoNotMockAutoValue:OFF
      -Xep:ExpensiveLenientFormatString:OFF -Xep:FloatingPointAssertionWithinEpsilon:OFF
      -Xep:FloggerArgumentToString:OFF -Xep:FloggerFormatString:OFF -Xep:FloggerLogString:OFF -Xep:FloggerLogVarargs:OFF
      -Xep:FloggerPerWithoutRateLimit:OFF -Xep:FloggerSplitLogStatement:OFF -Xep:FloggerStringConcatenation:OFF
      -Xep:ForOverride:OFF -Xep:FormatStringAnnotation:OFF -Xep:FragmentInjection:OFF -Xep:FragmentNotInstantiable:OFF
      -Xep:FutureTransformAsync:OFF -Xep:FuturesGetCheckedIllegalExceptionType:OFF -Xep:IncompatibleArgumentType:OFF
      -Xep:InlineMeInliner:OFF -Xep:IsLoggableTagLength:OFF -Xep:JUnit3FloatingPointComparisonWithoutDelta:OFF
      -Xep:JUnit3TestNotRun:OFF -Xep:JUnit4ClassUsedInJUnit3:OFF -Xep:JUnit4SetUpNotRun:OFF
      -Xep:JUnit4TearDownNotRun:OFF -Xep:JUnit4TestNotRun:OFF -Xep:JUnitAssertSameCheck:OFF
      -Xep:JUnitIncompatibleType:OFF -Xep:JodaConstructors:OFF -Xep:JodaDateTimeConstants:OFF
      -Xep:JodaDurationWithMillis:OFF -Xep:JodaInstantWithMillis:OFF -Xep:JodaNewPeriod:OFF -Xep:JodaPlusMinusLong:OFF
      -Xep:JodaTimeConverterManager:OFF -Xep:JodaToSelf:OFF -Xep:JodaWithDurationAddedLong:OFF
      -Xep:LenientFormatStringValidation:OFF -Xep:LiteByteStringUtf8:OFF -Xep:LiteEnumValueOf:OFF
      -Xep:LiteProtoToString:OFF -Xep:MemoizeConstantVisitorStateLookups:OFF -Xep:MisformattedTestData:OFF
      -Xep:MislabeledAndroidString:OFF -Xep:MixedDescriptors:OFF -Xep:MockIllegalThrows:OFF
      -Xep:MockNotUsedInProduction:OFF -Xep:MockitoUsage:OFF -Xep:MultimapKeys:OFF -Xep:ParcelableCreator:OFF
      -Xep:PreconditionsCheckNotNullRepeated:OFF -Xep:PreconditionsInvalidPlaceholder:OFF
      -Xep:PreferInstanceofOverGetKind:OFF -Xep:PrivateSecurityContractProtoAccess:OFF
      -Xep:ProtoBuilderReturnValueIgnored:OFF -Xep:ProtoDurationGetSecondsGetNano:OFF
      -Xep:ProtoStringFieldReferenceEquality:OFF -Xep:ProtoTimestampGetSecondsGetNano:OFF
      -Xep:ProtoTruthMixedDescriptors:OFF -Xep:ProtocolBufferOrdinal:OFF -Xep:RectIntersectReturnValueIgnored:OFF
      -Xep:RedundantSetterCall:OFF -Xep:RestrictedApi:OFF -Xep:RobolectricShadowDirectlyOn:OFF
      -Xep:RxReturnValueIgnored:OFF -Xep:SetUnrecognized:OFF -Xep:ShouldHaveEvenArgs:OFF
      -Xep:ThrowIfUncheckedKnownChecked:OFF -Xep:ThrowIfUncheckedKnownUnchecked:OFF -Xep:TreeToString:OFF
      -Xep:TruthAssertExpected:OFF -Xep:TruthConstantAsserts:OFF -Xep:TruthGetOrDefault:OFF
      -Xep:TruthIncompatibleType:OFF -Xep:TypeEquals:OFF -Xep:UnnecessaryMethodInvocationMatcher:OFF
      -Xep:WakelockReleasedDangerously:OFF -Xep:WrongOneof:OFF
    </absent-libraries>
    <maven.install.skip>true</maven.install.skip>
    <maven.source.skip>true</maven.source.skip>
    <skipTests>true</skipTests>
    <spotless.check.skip>true</spotless.check.skip>
  </properties>

  <!-- Every library that a module compiles against. -->
  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jmdns</groupId>
      <artifactId>jmdns</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-all</artifactId>
    </dependency>
    <dependency>
      <groupId>io.nayuki</groupId>
      <artifactId>qrcodegen</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fifesoft</groupId>
      <artifactId>rsyntaxtextarea</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>..</sourceDirectory>
    <testSourceDirectory>..</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <includes>
            <include>**/src/main/java/**/*.java</include>
            <include>examples/plugin/*.java</include>
            <include>examples/bots/*.java</include>
          </includes>
          <testIncludes>
            <include>**/src/test/java/**/*.java</include>
          </testIncludes>
          <showWarnings>true</showWarnings>
          <failOnWarning>true</failOnWarning>
          <compilerArgs>
            <arg>-Xlint:rawtypes,unchecked,deprecation,fallthrough,static</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>2.42.0</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.14.4</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=quint,example -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${errorprone} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=quint</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
