"""Compiles and runs the Java examples of the README and docs/, against the Sheaf in the local Maven repository.

The README's first example is a whole program, built with its Maven snippet and its Gradle snippet (set GRADLE).
Every other block is an example of its page: types are lifted out and shared within the page, and the statements run,
with assertions on, in a subclass of context/PAGE.java if there is one. A block after <!-- excerpt: FILE --> is instead
compared with that file. Arguments, if any, name the pages to check.
"""
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parent.parent
IMPORTS = "".join(f"import {package}.*;\n" for package in (
    "dev.sheaf", "dev.sheaf.annotations", "dev.sheaf.column", "dev.sheaf.errors", "dev.sheaf.spi", "java.nio.channels",
    "java.nio.file", "java.util"))


def blocks(page, language):
    """Each fenced block, after the file that it is an excerpt of, if any."""
    return re.findall(rf"^(?:<!-- excerpt: (\S+) -->\n)?```{language}\n(.*?)^```$", page.read_text(), re.M | re.S)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def lift_types(block):
    """A block's top-level declarations, and the rest of it. Local records never reach a processor."""
    types, statements, inside, depth = "", "", False, 0
    for line in block.splitlines(keepends=True):
        inside = inside or re.match(r"@\w|(public )?(record|enum|class) ", line)
        if inside:
            types += line.removeprefix("public ")
            depth += line.count("{") - line.count("}")
            inside = depth > 0 or not line.rstrip().endswith("}")
        else:
            statements += line
    return types, statements


def check_excerpt(page, file, block):
    whole = "".join((ROOT / file).read_text().split())
    for piece in block.split("// ..."):
        if "".join(piece.split()) not in whole:
            sys.exit(f"{page.name}: this is not in {file}:\n{piece}")


def write_page(page, examples, sources):
    """Writes a page's examples as one program, and returns the name of its class."""
    package = page.stem.lower().replace("-", "_")
    context_file = HERE / "context" / f"{page.stem}.java"
    context = context_file.read_text() if context_file.exists() else "class Context {}\n"
    types, runs = "", ""
    for block in examples:
        declared, statements = lift_types(block)
        types += declared
        runs += f"new Context() {{ void run() throws Exception {{\n{statements}\n}} }}.run();\n"
    program = f"package {package};\n{IMPORTS}{context}{types}public class Examples {{\n" \
              f"public static void main(String[] arguments) throws Exception {{\n{runs}}}\n}}\n"
    write(sources / package / "Examples.java", program)
    for borrowed in re.findall(r"^// with (\S+)", context, re.M):
        source = re.sub(r"^package .*", f"package {package};", (ROOT / borrowed).read_text())
        write(sources / package / pathlib.Path(borrowed).name, source)
    return f"{package}.Examples"


def class_path(project):
    subprocess.run(["mvn", "-B", "-q", "compile", "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                    "-Dmdep.outputFile=class-path"], cwd=project, check=True)
    return f"{project}/target/classes{os.pathsep}{(project / 'class-path').read_text()}"


def check_first_example(work):
    readme = ROOT / "README.md"
    program, expected = blocks(readme, "java")[0][1], blocks(readme, "text")[0][1]
    for tool in ("maven", "gradle"):
        write(work / tool / "src/main/java/Example.java", program)
    write(work / "maven/pom.xml", "<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId>"
          f"<artifactId>example</artifactId><version>1</version>{blocks(readme, 'xml')[0][1]}</project>")
    write(work / "gradle/settings.gradle", "")
    write(work / "gradle/build.gradle",
          f"plugins {{ id 'application' }}\n{blocks(readme, 'groovy')[0][1]}application {{ mainClass = 'Example' }}\n")
    for tool, command in (("maven", ["java", "-cp", class_path(work / "maven"), "Example"]),
                          ("gradle", [os.environ["GRADLE"], "--no-daemon", "--quiet", "run"])):
        printed = subprocess.run(command, cwd=work / tool, check=True, stdout=subprocess.PIPE, text=True).stdout
        if printed != expected:
            sys.exit(f"README: with {tool}, the first example printed\n{printed}")
        print(f"README: the first example runs with {tool}", flush=True)


def main(work):
    pages = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
             if page.stem in sys.argv[1:] or len(sys.argv) == 1]
    programs = []
    for page in pages:
        found = blocks(page, "java")
        if page.stem == "README":
            check_first_example(work)
            found = found[1:]
        for file, block in found:
            if file:
                check_excerpt(page, file, block)
        examples = [block for file, block in found if not file]
        if examples:
            programs.append(write_page(page, examples, work / "manual/src/main/java"))
    if programs:
        shutil.copy(HERE / "pom.xml", work / "manual")
        path = class_path(work / "manual")
    for program in programs:
        flags = [f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in ("java.nio", "sun.nio.ch")]
        subprocess.run(["java", "-ea:" + program.split(".")[0] + "...", *flags, "-cp", path, program], check=True,
                       cwd=tempfile.mkdtemp(dir=work), stdin=subprocess.DEVNULL,
                       env={**os.environ, "ORT_DISABLE_TELEMETRY": "1", "SPARK_LOCAL_IP": "127.0.0.1"})
        print(f"{program} passed", flush=True)


with tempfile.TemporaryDirectory() as folder:
    main(pathlib.Path(folder))
