package dev.wirefield.processor.emit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes in a folder, by internal name. */
record Bytecode(Map<String, ClassNode> classes) {
    record Method(ClassNode owner, MethodNode node) {
        @Override
        public String toString() {
            return owner.name + "." + node.name + node.desc;
        }
    }

    static Bytecode of(Path folder) throws IOException {
        Map<String, ClassNode> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                ClassNode node = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(node, ClassReader.SKIP_DEBUG);
                classes.put(node.name, node);
            }
        }
        return new Bytecode(classes);
    }

    Stream<Method> methods() {
        return classes.values().stream().flatMap(owner -> owner.methods.stream().map(node -> new Method(owner, node)));
    }

    /** Empty for a method of the JDK. */
    Optional<Method> target(MethodInsnNode call) {
        for (ClassNode owner = classes.get(call.owner); owner != null; owner = classes.get(owner.superName)) {
            for (MethodNode node : owner.methods) {
                if (node.name.equals(call.name) && node.desc.equals(call.desc)) {
                    return Optional.of(new Method(owner, node));
                }
            }
        }
        return Optional.empty();
    }
}
