require "di"
