package dev.ferrolux.sandbox.signatures;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.ToolProvider;

/**
 * Java sources as the compiler sees them, under the JVM's names. Decompiled code never compiles cleanly, so errors are
 * ignored: a type that cannot be resolved just matches no descriptor.
 */
final class SourceTree implements Declarations {
    private final Elements elements;
    private final Types types;
    private final Trees trees;

    /** Each root is a folder with packages directly below it. */
    SourceTree(List<Path> roots) {
        String sourcePath = roots.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        List<String> options = List.of("-sourcepath", sourcePath, "-Xprefer:source", "-proc:none");
        JavacTask task = (JavacTask)
                ToolProvider.getSystemJavaCompiler().getTask(null, null, ignored -> {}, options, null, null);
        elements = task.getElements();
        types = task.getTypes();
        trees = Trees.instance(task);
    }

    /** Finds a type in the sources alone: one from the class path would be no evidence. */
    @Override
    public Optional<Type> type(String name) {
        return element(name)
                .filter(type -> trees.getTree(type) != null)
                .map(type -> new Type(
                        type.getModifiers().contains(Modifier.PUBLIC),
                        type.getKind().isInterface(),
                        lineage(type).map(this::name).toList()));
    }

    @Override
    public Optional<Member> member(String owner, String member) {
        return element(owner).stream()
                .flatMap(type -> type.getEnclosedElements().stream())
                .filter(element -> element instanceof ExecutableElement || element instanceof VariableElement)
                .filter(element -> memberName(element).equals(member))
                .findFirst()
                .map(element -> new Member(
                        element.getModifiers().contains(Modifier.PUBLIC),
                        element.getModifiers().contains(Modifier.STATIC),
                        () -> calls(element)));
    }

    private Optional<TypeElement> element(String name) {
        return Optional.ofNullable(
                elements.getTypeElement(name.replace('/', '.').replace('$', '.')));
    }

    private Stream<TypeElement> lineage(TypeElement type) {
        return Stream.concat(
                Stream.of(type),
                types.directSupertypes(type.asType()).stream()
                        .flatMap(parent -> lineage((TypeElement) types.asElement(parent))));
    }

    /** The methods that a method calls, as {@code owner.member}. Lambdas and local classes compile to other methods. */
    private List<String> calls(Element method) {
        List<String> calls = new ArrayList<>();
        new TreePathScanner<Void, Void>() {
            @Override
            public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
                TreePath select = new TreePath(getCurrentPath(), call.getMethodSelect());
                if (trees.getElement(select) instanceof ExecutableElement callee) {
                    TypeMirror receiver = call.getMethodSelect() instanceof MemberSelectTree qualified
                            ? trees.getTypeMirror(new TreePath(select, qualified.getExpression()))
                            : method.getEnclosingElement().asType();
                    if (types.asElement(types.erasure(receiver)) instanceof TypeElement owner) {
                        calls.add(name(owner) + "." + memberName(callee));
                    }
                }
                return super.visitMethodInvocation(call, unused);
            }

            @Override
            public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
                return null;
            }

            @Override
            public Void visitClass(ClassTree local, Void unused) {
                return null;
            }
        }.scan(trees.getPath(method), null);
        return calls;
    }

    private String name(TypeElement type) {
        return elements.getBinaryName(type).toString().replace('.', '/');
    }

    private String memberName(Element member) {
        String descriptor = member instanceof ExecutableElement method
                ? method.getParameters().stream()
                                .map(parameter -> descriptor(parameter.asType()))
                                .collect(Collectors.joining("", "(", ")"))
                        + descriptor(method.getReturnType())
                : descriptor(member.asType());
        return Symbol.memberOf(member.getSimpleName().toString(), descriptor);
    }

    private String descriptor(TypeMirror type) {
        return switch (type.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case BYTE, CHAR, SHORT, INT, FLOAT, DOUBLE, VOID ->
                type.getKind().name().substring(0, 1);
            case ARRAY -> "[" + descriptor(((ArrayType) type).getComponentType());
            case TYPEVAR -> descriptor(types.erasure(type));
            case DECLARED -> "L" + name((TypeElement) types.asElement(type)) + ";";
            default -> "?";
        };
    }
}
