<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wirefield</groupId>
    <artifactId>wirefield-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>wirefield-generated-tests</artifactId>
  <name>Wirefield generated tests</name>
  <description>The catalog's generated tests, and general layouts with their behaviour tests.</description>

  <properties>
    <excluded.tests>interop</excluded.tests>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- Agrona needs the last of these. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED</argLine>
    <!-- What is generated for the catalog and the protocols is much and alike; that for the other messages is linted. -->
    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-(test-)?sources/.*/(catalog|formats/(internet|telecom|files))/.*|.*/generated-test-sources/.*/formats/.*</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wirefield</groupId>
      <artifactId>wirefield-messages</artifactId>
    </dependency>
    <!-- Orders the reactor, which annotationProcessorPaths does not. -->
    <dependency>
      <groupId>dev.wirefield</groupId>
      <artifactId>wirefield-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- The libraries whose buffers a message can lie in. -->
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-buffer</artifactId>
      <version>4.2.21.Final</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.agrona</groupId>
      <artifactId>agrona</artifactId>
      <version>2.6.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- The other side of the MQTT tests, and the cookbook's recipe for a decoder. -->
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-mqtt</artifactId>
      <version>4.2.21.Final</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.wirefield</groupId>
              <artifactId>wirefield-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <excludedGroups>${excluded.tests}</excludedGroups>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Also holds the cookbook's formats against tshark. -->
    <profile>
      <id>interop</id>
      <properties>
        <excluded.tests/>
      </properties>
    </profile>
    <!-- Mutates generated classes, and runs only their generated tests: see docs/generated-tests.md. -->
    <profile>
      <id>mutation</id>
      <properties>
        <!-- The layouts, as a regular expression without +, which PIT escapes: -Dmutate='Bth|Grh'. -->
        <mutate>\w*</mutate>
        <!-- Their package under dev.wirefield: -Dwithin=tests.formats for the cookbook. -->
        <within>messages</within>
        <!-- PIT needs the compiled tests, which -DskipTests otherwise leaves out. -->
        <maven.test.skip>false</maven.test.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>integration-test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
                <configuration>
                  <crossModule>true</crossModule>
                  <!-- So that -DskipTests spares the rest of the build's tests, and not this. -->
                  <skipTests>false</skipTests>
                  <targetClasses>
                    <regex>~dev\.wirefield\.${within}\.(.*\.)?(${mutate})(Accessor|Builder|Fields)(\$.*)?</regex>
                  </targetClasses>
                  <!-- Named like a generated class, but written by hand. -->
                  <excludedClasses>
                    <glob>dev.wirefield.messages.builder.RdmaPacketBuilder*</glob>
                  </excludedClasses>
                  <targetTests>
                    <glob>dev.wirefield.${within}.*RoundTripTest</glob>
                    <glob>dev.wirefield.tests.catalog.*RoundTripTest</glob>
                  </targetTests>
                  <exportLineCoverage>true</exportLineCoverage>
                  <!-- Short runs gain nothing from the optimizing compiler. -->
                  <jvmArgs>
                    <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
                    <jvmArg>-XX:+UseSerialGC</jvmArg>
                  </jvmArgs>
                  <outputFormats>
                    <format>XML</format>
                  </outputFormats>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>mutation-score</id>
                <phase>verify</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>dev.wirefield.mutation.MutationScore</mainClass>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>${project.build.directory}/pit-reports</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
