import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Scanner;
import java.util.StringTokenizer;

/** The arguments are the classes that may declare getHint, the likeliest first. */
class Driver {
    public static void main(String[] classes) throws Throwable {
        Scanner input = new Scanner(System.in).useDelimiter("\\A");
        StringTokenizer items = new StringTokenizer(input.hasNext() ? input.next() : "");
        PrintStream answers = new PrintStream(new FileOutputStream(System.getenv("ANSWERS")));
        Method method = find(classes);
        method.setAccessible(true);
        try {
            while (items.hasMoreTokens()) {
                answers.print(method.invoke(solver(method), items.nextToken(), items.nextToken()) + "\n");
            }
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    static Method find(String[] classes) throws ReflectiveOperationException {
        for (String name : classes) {
            for (Method method : Class.forName(name).getDeclaredMethods()) {
                if (method.getName().equals("getHint") && method.getParameterCount() == 2) return method;
            }
        }
        throw new NoSuchMethodException("getHint(String, String)");
    }

    static Object solver(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) return null;
        return instance(method.getDeclaringClass());
    }

    /** An inner class needs an instance of the class around it. */
    static Object instance(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
                isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
    }
}
