# What `checks run` may start without `--allow`: package managers, build tools and their wrappers.
# Only the copy in the binary counts; no pack or project can add to it.
programs: [npm, npx, pnpm, yarn, bun, bunx, node, composer, php, python, python3, pip, pipenv, poetry, uv, pdm,
  pytest, tox, ruff, mypy, ruby, bundle, rake, rails, gradle, mvn, go, golangci-lint, cargo, dart, flutter, dotnet]
# Scripts that are checked in or installed, by their path from the command's folder or one above it.
wrappers: [gradlew, mvnw, bin/rails, bin/test, vendor/bin/pest, vendor/bin/phpunit, vendor/bin/simple-phpunit,
  vendor/bin/pint, vendor/bin/php-cs-fixer, vendor/bin/phpcs, vendor/bin/phpstan, vendor/bin/psalm]
