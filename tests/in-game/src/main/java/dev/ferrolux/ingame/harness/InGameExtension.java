package dev.ferrolux.ingame.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.sandbox.game.client.Backend;
import dev.ferrolux.sandbox.launcher.ModJars;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Outside the game, skips a test's code and asks a second JUnit, inside the game, to run the test with the same id.
 * Parameters, assumptions and before and after methods therefore work as usual.
 */
final class InGameExtension implements InvocationInterceptor, ParameterResolver, AfterEachCallback {
    private static final boolean INSIDE = GameHost.isThisJvm();

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Stage.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return INSIDE ? Stage.current() : null;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (INSIDE) {
            Stage.current().reset();
        }
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        onlyInside(invocation);
        if (!INSIDE) {
            String id = context.getUniqueId();
            Throwable failure = GameProcess.shared(setup(context)).call(() -> runInside(id));
            if (failure != null) {
                throw failure;
            }
        }
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        interceptTestMethod(invocation, method, context);
    }

    @Override
    public void interceptBeforeAllMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        onlyInside(invocation);
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        onlyInside(invocation);
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        onlyInside(invocation);
    }

    @Override
    public void interceptAfterAllMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        onlyInside(invocation);
    }

    private static void onlyInside(Invocation<Void> invocation) throws Throwable {
        if (INSIDE) {
            invocation.proceed();
        } else {
            invocation.skip();
        }
    }

    private static GameSetup setup(ExtensionContext context) {
        InGame settings = AnnotationSupport.findAnnotation(
                        context.getRequiredTestClass(), InGame.class, context.getEnclosingTestClasses())
                .orElseThrow();
        GameSetup setup = GameSetup.of(settings.loader()).withGl(settings.gl()).withProperties(settings.properties());
        if (settings.backend() == Backend.VULKAN) {
            setup = setup.onVulkan();
        }
        for (String mod : settings.mods()) {
            setup = setup.withMod(ModJars.named(mod));
        }
        return setup;
    }

    /** Returns why the test failed or was aborted, or null if it passed. */
    private static Throwable runInside(String id) {
        List<TestExecutionResult> results = new ArrayList<>();
        List<String> ran = new ArrayList<>();
        TestExecutionListener listener = new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                results.add(result);
                if (test.isTest()) {
                    ran.add(test.getUniqueId());
                }
            }
        };
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectUniqueId(id))
                                .build(),
                        listener);
        Throwable failure = results.stream()
                .flatMap(result -> result.getThrowable().stream())
                .findFirst()
                .orElse(null);
        if (failure == null) {
            assertEquals(List.of(id), ran, "tests that ran inside the game");
        }
        return failure;
    }
}
