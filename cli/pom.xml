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

  <artifactId>quint-cli</artifactId>
  <description>The quint command, terminal play and the runnable jar</description>

  <properties>
    <!-- Many of these tests wait on sockets or processes, and none uses the display. -->
    <tests.forks>2</tests.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-effects</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-saves</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-ai</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-net</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-bots</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-puzzles</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-journey</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-presenter</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-web</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-studio</artifactId>
    </dependency>
    <dependency>
      <groupId>quint</groupId>
      <artifactId>quint-client-swing</artifactId>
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
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/quint.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>quint.cli.Quint</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <!-- Libraries use the same names for their licences, and every one must be kept. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/licenses/Quint.txt</resource>
                  <file>${project.basedir}/../LICENSE</file>
                </transformer>
              </transformers>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/native/**</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                  </excludes>
                </filter>
                <!-- Of Netty, only plain TCP with frames and timeouts, HTTP/1 and WebSockets are used. -->
                <filter>
                  <artifact>io.netty:*</artifact>
                  <includes>
                    <include>io/netty/bootstrap/**</include>
                    <include>io/netty/buffer/**</include>
                    <include>io/netty/channel/*</include>
                    <include>io/netty/channel/internal/**</include>
                    <include>io/netty/channel/nio/**</include>
                    <include>io/netty/channel/socket/**</include>
                    <include>io/netty/handler/codec/*</include>
                    <include>io/netty/handler/codec/http/*</include>
                    <include>io/netty/handler/codec/http/websocketx/*</include>
                    <include>io/netty/handler/timeout/**</include>
                    <include>io/netty/resolver/*</include>
                    <include>io/netty/util/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.webjars.npm:preact</artifact>
                  <includes>
                    <include>META-INF/resources/webjars/preact/*/dist/preact.module.js</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
