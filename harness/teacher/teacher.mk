# The C modules that only the teacher's commands load.
all: $(BUILD)/modules/native/archive.so $(BUILD)/modules/native/csv.so

$(BUILD)/modules/native/archive.so: LIBS := -larchive
$(BUILD)/modules/native/csv.so: LIBS := -lcsv
$(BUILD)/modules/native/csv.so: $(BUILD)/objects/tools/text/csv_reader.o
$(BUILD)/modules/native/%.so: $(BUILD)/objects/harness/teacher/native/lua_%.o
	$(LINK_MODULE)
